package dev.rewound.ui.stage;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.ColorRole;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;

/**
 * A painted picture as {@link Captions} uses it, in the window's pixels. For the JavaFX thread.
 *
 * @param scale the number of the raster's pixels to one of the window's
 */
record CaptionSurface(
        Raster raster, Projection projection, Polygons polygons, double scale, Function<ColorRole, Color> colors) {
    /** Something this near in front of a head, such as its hat, does not hide it. */
    private static final double HEAD_METRES = 0.6;

    Color color(ColorRole role) {
        return colors.apply(role);
    }

    double width() {
        return raster.width / scale;
    }

    boolean contains(Point2D at) {
        Point2D pixel = at.multiply(scale);
        return pixel.getX() >= 0 && pixel.getX() < raster.width && pixel.getY() >= 0 && pixel.getY() < raster.height;
    }

    boolean hides(Vec3 head) {
        double depth = projection.toView(head).z() - HEAD_METRES;
        return projection
                .project(head)
                .filter(this::contains)
                .map(at -> at.multiply(scale))
                .filter(at ->
                        raster.nearness[raster.row(at.getY()) * raster.width + raster.column(at.getX())] * depth > 1)
                .isPresent();
    }

    void fill(Rectangle2D box, ColorRole role, double opacity) {
        fill(box, Raster.argb(color(role)), opacity);
    }

    /** With the corners cut off. */
    void fill(Rectangle2D box, int argb, double opacity) {
        double cut = Math.min(box.getWidth(), box.getHeight()) > 8 ? 2.5 : 0;
        List<Vec3> corners = new ArrayList<>();
        for (double x : new double[] {box.getMinX(), box.getMaxX()}) {
            for (double y : new double[] {box.getMinY(), box.getMaxY()}) {
                corners.add(new Vec3(x == box.getMinX() ? x + cut : x - cut, y, 0).times(scale));
                corners.add(new Vec3(x, y == box.getMinY() ? y + cut : y - cut, 0).times(scale));
            }
        }
        polygons.fill(Polygons.hull(corners), argb, opacity);
    }
}
