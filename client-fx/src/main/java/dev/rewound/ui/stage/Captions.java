package dev.rewound.ui.stage;

import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private Map<String, Text> shown = new HashMap<>();
    private Map<String, Text> spare = new HashMap<>();
    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Rectangle2D> markers = new ArrayList<>();
    private Font font = Font.getDefault();

    Captions() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
    }

    void show(List<Prop> props, CaptionSurface surface, Font font) {
        this.font = font;
        spare = shown;
        shown = new HashMap<>();
        taken.clear();
        markers.clear();
        for (Prop prop : props) {
            if (prop instanceof Prop.Marker marker) {
                double reach = marker.radius() + MARKER_MARGIN;
                surface.projection()
                        .project(marker.at())
                        .ifPresent(at -> markers.add(
                                new Rectangle2D(at.getX() - reach, at.getY() - reach, 2 * reach, 2 * reach)));
            }
        }
        List<Prop.NameTag> tags = new ArrayList<>();
        for (Prop prop : props) {
            if (prop instanceof Prop.Label label) {
                surface.projection().project(label.at()).ifPresent(at -> showLabel(label, at, surface));
            } else if (prop instanceof Prop.NameTag tag) {
                tags.add(tag);
            }
        }
        tags.sort(Comparator.comparingDouble(
                tag -> tag.figure().position().distanceTo(surface.projection().eye())));
        int room = taken.size() + MOST_TAGS;
        for (int i = 0; i < tags.size() && taken.size() < room; i++) {
            showTag(tags.get(i), surface);
        }
        getChildren().removeAll(spare.values());
    }

    private void showLabel(Prop.Label label, Point2D at, CaptionSurface surface) {
        if (!surface.contains(at)) {
            return;
        }
        Text text = text(shortened(label.text(), LABEL_LENGTH), surface.color(label.role()));
        Rectangle2D plate = plate(text, at, surface);
        // Upwards first, and downwards if there is no room up to the top of the picture.
        double stepY = plate.getHeight() / 2 + 1;
        for (int step = 1; step <= 2 * MOST_STEPS && isTaken(plate); step++) {
            plate = plate(text, at.add(0, stepY * (step <= MOST_STEPS ? -step : step - MOST_STEPS)), surface);
        }
        place(text, plate, surface);
    }

    private void showTag(Prop.NameTag tag, CaptionSurface surface) {
        Solid highest = tag.figure().hitboxes().stream()
                .max(Comparator.comparingDouble(
                        hitbox -> hitbox.shape().center().y()))
                .orElse(null);
        Vec3 head = highest == null ? tag.figure().position() : highest.shape().center();
        Point2D at =
                surface.projection().project(head.plus(new Vec3(0, 0.42, 0))).orElse(null);
        if (at == null || !surface.contains(at) || surface.hides(head)) {
            return;
        }
        Team team = tag.team();
        Text text = text(shortened(tag.name(), TAG_LENGTH), team == null ? surface.color(ColorRole.TEXT) : Color.BLACK);
        Rectangle2D plate = plate(text, at, surface);
        // It stays in the scene while crowded out, since that changes from one picture to the next.
        text.setVisible(false);
        if (isTaken(plate)) {
            return;
        }
        place(text, plate, surface);
        if (team != null) {
            surface.fill(plate, 0xff000000 | team.rgb(), 1);
        }
        if (tag.health() < 1) {
            double left = plate.getMinX();
            double width = plate.getWidth();
            ColorRole role =
                    tag.health() > 0.5 ? ColorRole.SUCCESS : tag.health() > 0.25 ? ColorRole.WARNING : ColorRole.DANGER;
            surface.fill(new Rectangle2D(left, plate.getMaxY() + 1, width, BAR_HEIGHT), ColorRole.PLATE, 1);
            double filled = width * Math.max(0, tag.health());
            surface.fill(new Rectangle2D(left, plate.getMaxY() + 1, filled, BAR_HEIGHT), role, 1);
        }
    }

    /** Leaves out the middle, since names that start alike differ at the end. */
    private static String shortened(String words, int most) {
        return words.codePointCount(0, words.length()) <= most
                ? words
                : words.substring(0, words.offsetByCodePoints(0, most - 5)) + "…"
                        + words.substring(words.offsetByCodePoints(words.length(), -4));
    }

    private boolean isTaken(Rectangle2D plate) {
        return Stream.concat(taken.stream(), markers.stream()).anyMatch(plate::intersects);
    }

    private Text text(String words, Color color) {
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
        text.setFont(font);
        // Bound, since the theme would otherwise paint a new text in its own colour.
        text.fillProperty().bind(new SimpleObjectProperty<>(color));
        shown.put(key, text);
        return text;
    }

    /** Above the point, but inside the picture. */
    private static Rectangle2D plate(Text text, Point2D at, CaptionSurface surface) {
        Bounds bounds = text.getLayoutBounds();
        double width = Math.ceil(bounds.getWidth()) + 2 * PAD_X;
        double height = Math.ceil(bounds.getHeight()) + 2 * PAD_Y;
        double left = Math.min(at.getX() - width / 2, surface.width() - width);
        return new Rectangle2D(
                Math.rint(Math.max(0, left)), Math.rint(Math.max(0, at.getY() - LIFT - height)), width, height);
    }

    private void place(Text text, Rectangle2D plate, CaptionSurface surface) {
        taken.add(plate);
        surface.fill(plate, ColorRole.PLATE, 0.72);
        text.setVisible(true);
        text.setTranslateX(plate.getMinX() + PAD_X);
        text.setTranslateY(plate.getMinY() + PAD_Y);
    }
}
