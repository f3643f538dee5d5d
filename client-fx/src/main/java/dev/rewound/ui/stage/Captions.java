package dev.rewound.ui.stage;

import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/**
 * Places labels and name tags so that none covers another or a marker. Their plates go into the raster; their text is nodes over
 * it, kept from picture to picture because laying text out is slow. For the JavaFX thread.
 */
final class Captions extends Group {
    private static final double PAD_X = 6;
    private static final double PAD_Y = 2;
    private static final double LIFT = 8;
    private static final double MARKER_MARGIN = 3;
    private static final int MOST_STEPS = 16;
    private static final double BAR_HEIGHT = 3;
    private static final int LABEL_LENGTH = 200;
    private static final int TAG_LENGTH = 18;

    /** More would hide the crowd that they name. */
    private static final int MOST_TAGS = 16;

    /** One picture that the captions are for; its size and projection are in the window's pixels. */
    record Sheet(Raster raster, Projection projection, double scale, Function<ColorRole, Color> colors, Font font) {}

    private Map<String, Text> shown = new HashMap<>();
    private Map<String, Text> spare = new HashMap<>();
    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Rectangle2D> markers = new ArrayList<>();

    Captions() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    void show(List<Prop> props, Sheet sheet) {
        spare = shown;
        shown = new HashMap<>();
        taken.clear();
        markers.clear();
        Polygons polygons = new Polygons(sheet.raster());
        for (Prop prop : props) {
            if (prop instanceof Prop.Marker marker) {
                double reach = marker.radius() + MARKER_MARGIN;
                sheet.projection()
                        .project(marker.at())
                        .ifPresent(at -> markers.add(
                                new Rectangle2D(at.getX() - reach, at.getY() - reach, 2 * reach, 2 * reach)));
            }
        }
        List<Prop.NameTag> tags = new ArrayList<>();
        for (Prop prop : props) {
            if (prop instanceof Prop.Label label) {
                sheet.projection().project(label.at()).ifPresent(at -> showLabel(label, at, sheet, polygons));
            } else if (prop instanceof Prop.NameTag tag) {
                tags.add(tag);
            }
        }
        tags.sort(Comparator.comparingDouble(
                tag -> tag.figure().position().distanceTo(sheet.projection().eye())));
        int room = taken.size() + MOST_TAGS;
        for (int i = 0; i < tags.size() && taken.size() < room; i++) {
            showTag(tags.get(i), sheet, polygons);
        }
        getChildren().removeAll(spare.values());
    }

    private void showLabel(Prop.Label label, Point2D at, Sheet sheet, Polygons polygons) {
        if (!inPicture(at, sheet)) {
            return;
        }
        Text text = text(shortened(label.text(), LABEL_LENGTH), sheet.colors().apply(label.role()), sheet);
        Rectangle2D plate = plate(text, at, sheet);
        // Upwards first, and downwards if there is no room up to the top of the picture.
        double stepY = plate.getHeight() / 2 + 1;
        for (int step = 1; step <= 2 * MOST_STEPS && isTaken(plate); step++) {
            plate = plate(text, at.add(0, stepY * (step <= MOST_STEPS ? -step : step - MOST_STEPS)), sheet);
        }
        place(text, plate, sheet, polygons);
    }

    private void showTag(Prop.NameTag tag, Sheet sheet, Polygons polygons) {
        Solid highest = tag.figure().hitboxes().stream()
                .max(Comparator.comparingDouble(
                        hitbox -> hitbox.shape().center().y()))
                .orElse(null);
        Vec3 head = highest == null ? tag.figure().position() : highest.shape().center();
        Point2D at = sheet.projection().project(head.plus(new Vec3(0, 0.42, 0))).orElse(null);
        if (at == null || !inPicture(at, sheet) || isHidden(head, sheet)) {
            return;
        }
        Team team = tag.team();
        Text text = text(
                shortened(tag.name(), TAG_LENGTH),
                team == null ? sheet.colors().apply(ColorRole.TEXT) : Color.BLACK,
                sheet);
        Rectangle2D plate = plate(text, at, sheet);
        // It stays in the scene while crowded out, since that changes from one picture to the next.
        text.setVisible(false);
        if (isTaken(plate)) {
            return;
        }
        place(text, plate, sheet, polygons);
        if (team != null) {
            fill(plate, 0xff000000 | team.rgb(), 1, sheet, polygons);
        }
        if (tag.health() < 1) {
            double left = plate.getMinX();
            double width = plate.getWidth();
            ColorRole role =
                    tag.health() > 0.5 ? ColorRole.SUCCESS : tag.health() > 0.25 ? ColorRole.WARNING : ColorRole.DANGER;
            fill(new Rectangle2D(left, plate.getMaxY() + 1, width, BAR_HEIGHT), ColorRole.PLATE, 1, sheet, polygons);
            double filled = width * Math.max(0, tag.health());
            fill(new Rectangle2D(left, plate.getMaxY() + 1, filled, BAR_HEIGHT), role, 1, sheet, polygons);
        }
    }

    /** Leaves out the middle, since names that start alike differ at the end. */
    private static String shortened(String words, int most) {
        return words.codePointCount(0, words.length()) <= most
                ? words
                : words.substring(0, words.offsetByCodePoints(0, most - 5)) + "…"
                        + words.substring(words.offsetByCodePoints(words.length(), -4));
    }

    private static boolean inPicture(Point2D at, Sheet sheet) {
        Point2D pixel = at.multiply(sheet.scale());
        return pixel.getX() >= 0
                && pixel.getX() < sheet.raster().width
                && pixel.getY() >= 0
                && pixel.getY() < sheet.raster().height;
    }

    private static boolean isHidden(Vec3 head, Sheet sheet) {
        Raster raster = sheet.raster();
        double depth = sheet.projection().toView(head).z() - 0.6;
        return sheet.projection()
                .project(head)
                .filter(at -> inPicture(at, sheet))
                .map(at -> at.multiply(sheet.scale()))
                .filter(at ->
                        raster.nearness[raster.row(at.getY()) * raster.width + raster.column(at.getX())] * depth > 1)
                .isPresent();
    }

    private boolean isTaken(Rectangle2D plate) {
        return Stream.concat(taken.stream(), markers.stream()).anyMatch(plate::intersects);
    }

    private Text text(String words, Color ink, Sheet sheet) {
        String key = words;
        while (shown.containsKey(key)) {
            key += '\0';
        }
        Text text = spare.remove(key);
        if (text == null) {
            text = new Text(words);
            text.setTextOrigin(VPos.TOP);
            text.setTextAlignment(TextAlignment.CENTER);
            getChildren().add(text);
        }
        text.setFont(sheet.font());
        // Bound, since the theme would otherwise paint a new text in its own colour.
        text.fillProperty().bind(new SimpleObjectProperty<>(ink));
        shown.put(key, text);
        return text;
    }

    /** Above the point, but inside the picture. */
    private static Rectangle2D plate(Text text, Point2D at, Sheet sheet) {
        Bounds bounds = text.getLayoutBounds();
        double width = Math.ceil(bounds.getWidth()) + 2 * PAD_X;
        double height = Math.ceil(bounds.getHeight()) + 2 * PAD_Y;
        double left = Math.min(at.getX() - width / 2, sheet.raster().width / sheet.scale() - width);
        return new Rectangle2D(
                Math.rint(Math.max(0, left)), Math.rint(Math.max(0, at.getY() - LIFT - height)), width, height);
    }

    private void place(Text text, Rectangle2D plate, Sheet sheet, Polygons polygons) {
        taken.add(plate);
        fill(plate, ColorRole.PLATE, 0.72, sheet, polygons);
        text.setVisible(true);
        text.setTranslateX(plate.getMinX() + PAD_X);
        text.setTranslateY(plate.getMinY() + PAD_Y);
    }

    /** With the corners cut off. */
    private static void fill(Rectangle2D box, ColorRole role, double opacity, Sheet sheet, Polygons polygons) {
        fill(box, Raster.argb(sheet.colors().apply(role)), opacity, sheet, polygons);
    }

    private static void fill(Rectangle2D box, int argb, double opacity, Sheet sheet, Polygons polygons) {
        double cut = Math.min(box.getWidth(), box.getHeight()) > 8 ? 2.5 : 0;
        List<Vec3> corners = new ArrayList<>();
        for (double x : new double[] {box.getMinX(), box.getMaxX()}) {
            for (double y : new double[] {box.getMinY(), box.getMaxY()}) {
                corners.add(new Vec3(x == box.getMinX() ? x + cut : x - cut, y, 0).times(sheet.scale()));
                corners.add(new Vec3(x, y == box.getMinY() ? y + cut : y - cut, 0).times(sheet.scale()));
            }
        }
        polygons.fill(Polygons.hull(corners), argb, opacity);
    }
}
