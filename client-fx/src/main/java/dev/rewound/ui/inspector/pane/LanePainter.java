package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.inspector.timeline.Marks;
import dev.rewound.ui.inspector.timeline.TimeWindow;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Paints the timeline's ruler, names and marks. CSS cannot style a canvas, so it reads its colours from hidden nodes. JavaFX thread. */
public final class LanePainter extends Group {
    static final double NAMES_WIDTH = 96;
    static final double RULER_HEIGHT = 18;
    static final double LANE_HEIGHT = 15;
    private static final double RIGHT_MARGIN = 14;
    private static final double TICK_SPACING = 84;
    private static final double CROWDED_PIXELS = 12;

    /** Everything that a painting depends on, but for the colours. */
    public record Picture(
            List<Lane> lanes,
            int firstLane,
            TimeWindow window,
            double startMs,
            @Nullable String followed,
            double width,
            double height) {
        double axisWidth() {
            return Math.max(1, width - NAMES_WIDTH - RIGHT_MARGIN);
        }

        public double x(double timeMs) {
            return NAMES_WIDTH + window.fractionOf(timeMs) * axisWidth();
        }

        double timeAt(double x) {
            return window.timeAt((x - NAMES_WIDTH) / axisWidth());
        }

        public double middle(int lane) {
            return RULER_HEIGHT + (lane - firstLane + 0.5) * LANE_HEIGHT;
        }

        Optional<Lane> laneAt(double y) {
            int lane = firstLane + (int) ((y - RULER_HEIGHT) / LANE_HEIGHT);
            return y >= RULER_HEIGHT && lane < lanes.size() ? Optional.of(lanes.get(lane)) : Optional.empty();
        }

        int lanesInView() {
            return Math.max(1, (int) ((height - RULER_HEIGHT) / LANE_HEIGHT));
        }
    }

    private final Canvas canvas = new Canvas();
    private final Map<Lane.Kind, Polygon> glyphs = new EnumMap<>(Lane.Kind.class);
    private final Polygon smallest = glyph(Lane.Kind.MISS);
    private final Text names = new Text();
    private final Text followedName = new Text();
    private final Rectangle stripe = new Rectangle();
    private final Rectangle grid = new Rectangle();
    private @Nullable Picture painted;

    LanePainter(Runnable restyled) {
        setManaged(false);
        getChildren().add(canvas);
        List<Shape> styleSamples = new ArrayList<>(List.of(
                Widgets.styled(names, "lane-name"),
                Widgets.styled(followedName, "lane-name", "followed"),
                Widgets.styled(stripe, "lane-stripe"),
                Widgets.styled(grid, "lane-grid")));
        for (Lane.Kind kind : Lane.Kind.values()) {
            glyphs.put(kind, glyph(kind));
        }
        styleSamples.addAll(glyphs.values());
        for (Shape sample : styleSamples) {
            sample.setVisible(false);
            sample.fillProperty().subscribe((before, now) -> {
                painted = null;
                restyled.run();
            });
        }
        getChildren().addAll(styleSamples);
    }

    /** A kind's mark, about the origin. The kinds differ in shape as well as colour. */
    static Polygon glyph(Lane.Kind kind) {
        Polygon glyph = switch (kind) {
            case MISS -> new Polygon(0, -2, 1, -2, 1, 2, 0, 2);
            case UNJUDGED -> new Polygon(-2, -2, 2, -2, 2, 2, -2, 2);
            case HIT -> new Polygon(-1, -5, 1, -5, 1, 5, -1, 5);
            case RESPAWN -> new Polygon(-4, 4, 0, -4, 4, 4);
            case DEATH -> new Polygon(-5, -3, -3, -5, 0, -2, 3, -5, 5, -3, 2, 0, 5, 3, 3, 5, 0, 2, -3, 5, -5, 3, -2, 0);
            case DISPUTED -> new Polygon(-4.5, 0, 0, -5.5, 4.5, 0, 0, 5.5);
        };
        return Widgets.styled(glyph, "mark-" + kind.name().toLowerCase(Locale.ROOT));
    }

    void paint(Picture picture) {
        if (picture.equals(painted)) {
            return;
        }
        painted = picture;
        canvas.setWidth(picture.width());
        canvas.setHeight(picture.height());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, picture.width(), picture.height());
        g.setTextBaseline(VPos.CENTER);
        paintRuler(g, picture);
        for (int lane = picture.firstLane();
                lane < Math.min(picture.lanes().size(), picture.firstLane() + picture.lanesInView());
                lane++) {
            paintLane(g, picture, lane);
        }
    }

    private void paintRuler(GraphicsContext g, Picture picture) {
        double tickMs = picture.window().tickMs(picture.axisWidth() / TICK_SPACING);
        double firstTick = Math.ceil((picture.window().fromMs() - picture.startMs()) / tickMs);
        g.setFont(names.getFont());
        for (int tick = 0; tick <= picture.window().spanMs() / tickMs; tick++) {
            double elapsedMs = (firstTick + tick) * tickMs;
            double x = Math.rint(picture.x(picture.startMs() + elapsedMs));
            g.setFill(grid.getFill());
            g.fillRect(x, 3, 1, picture.height());
            if (x + TICK_SPACING / 2 < picture.width()) {
                g.setFill(names.getFill());
                g.fillText(
                        ClockText.ofMillis(elapsedMs, tickMs < 100 ? 2 : tickMs < 1000 ? 1 : 0),
                        x + 4,
                        RULER_HEIGHT / 2);
            }
        }
    }

    private void paintLane(GraphicsContext g, Picture picture, int index) {
        Lane lane = picture.lanes().get(index);
        double y = picture.middle(index);
        if (index % 2 == 0) {
            g.setFill(stripe.getFill());
            g.fillRect(0, y - LANE_HEIGHT / 2, picture.width(), LANE_HEIGHT);
        }
        Text style = lane.actor().equals(picture.followed()) ? followedName : names;
        g.setFill(style.getFill());
        g.setFont(style.getFont());
        g.fillText(Readouts.shortName(lane.name()), 12, y, NAMES_WIDTH - 18);
        glyphs.forEach((kind, glyph) -> {
            Marks marks = lane.marks().get(kind);
            if (marks != null) {
                // Crowded marks would run together and bury the disputes, so they shrink to the smallest.
                boolean crowded = kind != Lane.Kind.DISPUTED
                        && marks.count(picture.window()) * CROWDED_PIXELS > picture.axisWidth();
                g.setFill(glyph.getFill());
                paintMarks(g, picture, marks, crowded ? smallest : glyph, Math.rint(y));
            }
        });
    }

    private static void paintMarks(GraphicsContext g, Picture picture, Marks marks, Polygon glyph, double y) {
        int corners = glyph.getPoints().size() / 2;
        double[] xs = new double[corners];
        double[] ys = new double[corners];
        double gapMs =
                (glyph.getLayoutBounds().getWidth() + 1) * picture.window().spanMs() / picture.axisWidth();
        marks.visit(picture.window(), gapMs, timeMs -> {
            for (int i = 0; i < corners; i++) {
                xs[i] = Math.rint(picture.x(timeMs)) + glyph.getPoints().get(2 * i);
                ys[i] = y + glyph.getPoints().get(2 * i + 1);
            }
            // Most marks are bars, and a rectangle costs a fraction of a polygon.
            if (ys[0] == ys[1]) {
                g.fillRect(xs[0], ys[0], xs[2] - xs[0], ys[2] - ys[0]);
            } else {
                g.fillPolygon(xs, ys, corners);
            }
        });
    }
}
