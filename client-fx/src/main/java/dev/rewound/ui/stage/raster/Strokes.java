package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Pen;
import java.util.List;

/**
 * Draws smooth, dashed lines between points of the picture, whose z is their nearness. For one thread.
 *
 * @param scale the number of the raster's pixels to one of a pen's
 */
public record Strokes(Raster raster, double scale) {
    /** A nearness that nothing hides. */
    public static final double IN_FRONT = 1e6;

    private static final double HIDDEN_OPACITY = 0.16;

    /** Lets a line lie on a surface. */
    private static final double LIFT = 1.004;

    public void loop(List<Vec3> corners, Pen pen, int color) {
        double travelled = 0;
        for (int i = 0; i < corners.size(); i++) {
            travelled = line(corners.get(i), corners.get((i + 1) % corners.size()), pen, color, travelled);
        }
    }

    /** Takes and returns the length drawn so far, so that dashes run on around corners. */
    public double line(Vec3 from, Vec3 to, Pen pen, int color, double travelled) {
        Vec3 way = to.minus(from);
        double length = Math.sqrt(way.x() * way.x() + way.y() * way.y());
        boolean steep = Math.abs(way.y()) > Math.abs(way.x());
        double start = steep ? from.y() : from.x();
        double span = steep ? way.y() : way.x();
        double startAside = steep ? from.x() : from.y();
        double spanAside = steep ? way.x() : way.y();
        double slant = Math.abs(span) / length;
        double reach = pen.width() * scale / 2 + 0.5;
        int first = (int) Math.max(steep ? raster.top : 0, Math.ceil(Math.min(start, start + span) - 0.5));
        int last = (int) Math.min(steep ? raster.bottom : raster.width, Math.ceil(Math.max(start, start + span) - 0.5));
        int sideStart = steep ? 0 : raster.top;
        int sideLimit = steep ? raster.width : raster.bottom;
        double perStep = 1 / span;
        double reachAside = reach / slant;
        for (int step = first; step < last; step++) {
            double fraction = (step + 0.5 - start) * perStep;
            double opacity = Math.min(1, pen.opacity()) * dash(pen, travelled + fraction * length);
            double middle = startAside + fraction * spanAside;
            double near = (from.z() + fraction * way.z()) * LIFT;
            int end = opacity > 0 ? Math.min(sideLimit, (int) (middle + reachAside + 0.5)) : 0;
            for (int side = Math.max(sideStart, (int) (middle - reachAside + 0.5)); side < end; side++) {
                int index = steep ? step * raster.width + side : side * raster.width + step;
                int coverage = Raster.alpha(reach - Math.abs(side + 0.5 - middle) * slant);
                double seen = near >= raster.nearness[index] ? 1 : HIDDEN_OPACITY;
                raster.blend(index, color, (int) (coverage * opacity * seen));
            }
        }
        return travelled + length;
    }

    private double dash(Pen pen, double travelled) {
        return switch (pen.style()) {
            case DASHED -> pulse(travelled, 8 * scale, 13 * scale);
            case DOTTED -> pulse(travelled, (pen.width() + 0.5) * scale, (pen.width() + 4) * scale);
            default -> 1;
        };
    }

    private static double pulse(double travelled, double on, double period) {
        double phase = travelled - Math.floor(travelled / period) * period;
        return Math.max(0, Math.min(1, Math.min(phase, on + 1 - phase)));
    }
}
