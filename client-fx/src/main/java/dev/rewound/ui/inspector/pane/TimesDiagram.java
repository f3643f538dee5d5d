package dev.rewound.ui.inspector.pane;

import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ShotTimeline;
import dev.rewound.ui.inspector.shot.WhatIfResult;
import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.Line;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polyline;

/**
 * A shot's way between the shooter's line and the server's. The server's line is also the what-if slider, with the
 * rewinds that would hit marked on it, so one sees at a glance whether the server's rewind fell among them.
 */
final class TimesDiagram extends Region {
    private static final double NAMES_WIDTH = 56;
    private static final double RIGHT_MARGIN = 10;
    private static final double SHOOTER_Y = 20;
    private static final double SERVER_Y = 42;
    private static final double HEIGHT = 68;
    private static final double LABEL_GAP = 10;

    private final InspectorModel model;
    private final Slider slider = Widgets.named(
            Widgets.styled(new Slider(), "rewind"), "rewind", "What if: milliseconds from arrival to rewind to");
    private final Line shooterRail = Widgets.styled(new Line(), "rail");
    private final Line serverRail = Widgets.styled(new Line(), "rail");
    private final Label shooterName = Widgets.label("Shooter", "caption");
    private final Label serverName = Widgets.label("Server", "caption");
    private final Polyline way = Widgets.styled(new Polyline(), "way");
    private final Path hits = Widgets.styled(new Path(), "hits");
    private final Map<ShotTimeline.Event, Circle> dots = new EnumMap<>(ShotTimeline.Event.class);
    private final Map<ShotTimeline.Event, Label> labels = new EnumMap<>(ShotTimeline.Event.class);
    private boolean mirroring;

    TimesDiagram(InspectorModel model) {
        this.model = model;
        Widgets.styled(this, "times").setId("times");
        setMinHeight(HEIGHT);
        setPrefSize(0, HEIGHT);
        Group drawing = new Group(shooterRail, serverRail, hits, way);
        drawing.setManaged(false);
        drawing.setMouseTransparent(true);
        getChildren().addAll(drawing, shooterName, serverName, slider);
        for (ShotTimeline.Event event : ShotTimeline.Event.values()) {
            String style = event.name().toLowerCase(Locale.ROOT);
            dots.put(event, Widgets.styled(new Circle(event == ShotTimeline.Event.SEEN ? 6.5 : 4.5), "event", style));
            labels.put(event, Widgets.label("", "event", style));
        }
        drawing.getChildren().addAll(dots.values());
        getChildren().addAll(labels.values());
        slider.setBlockIncrement(2);
        slider.valueProperty().subscribe((before, now) -> {
            if (!mirroring) {
                model.selection.tryRewind(-now.doubleValue());
            }
        });
        model.selection.shot().subscribe(chosen -> mirror());
        model.selection.whatIf().subscribe((before, now) -> mirror());
    }

    private void mirror() {
        model.selection.times().ifPresent(times -> {
            WhatIfResult whatIf = model.selection.whatIf().get();
            mirroring = true;
            slider.setMax(0);
            slider.setMin(-times.sweep().limitMs());
            slider.setValue(-(whatIf == null ? times.usualRewindMs() : whatIf.rewindMs()));
            mirroring = false;
            labels.forEach((event, label) -> label.setText(times.label(event)));
            requestLayout();
        });
    }

    @Override
    protected void layoutChildren() {
        model.selection.times().ifPresent(this::layOut);
    }

    private void layOut(ShotTimeline times) {
        layOutRail(shooterRail, shooterName, SHOOTER_Y);
        layOutRail(serverRail, serverName, SERVER_Y);
        List<Double> points = new ArrayList<>();
        dots.forEach((event, dot) -> {
            Double offsetMs = times.offsetsMs().get(event);
            dot.setVisible(offsetMs != null);
            if (offsetMs != null) {
                dot.setCenterX(x(times, offsetMs));
                dot.setCenterY(event.atShooter ? SHOOTER_Y : SERVER_Y);
                if (event != ShotTimeline.Event.REWOUND) {
                    points.addAll(List.of(dot.getCenterX(), dot.getCenterY()));
                }
            }
        });
        way.getPoints().setAll(points);
        hits.getElements().clear();
        for (Span span : times.hitSpans()) {
            double left = x(times, -span.toMs());
            hits.getElements()
                    .addAll(new MoveTo(left, SERVER_Y), new HLineTo(Math.max(left + 2, x(times, -span.fromMs()))));
        }
        layOutLabels(times, true);
        layOutLabels(times, false);

        // The thumb's middle travels the slider's width less the thumb's own.
        double thumb = slider.lookup(".thumb") instanceof Region region ? region.prefWidth(-1) : 0;
        double height = slider.prefHeight(-1);
        slider.resizeRelocate(
                NAMES_WIDTH - thumb / 2, SERVER_Y - height / 2, x(times, 0) - NAMES_WIDTH + thumb, height);
    }

    private void layOutRail(Line rail, Label name, double y) {
        rail.setStartX(NAMES_WIDTH);
        rail.setEndX(getWidth() - RIGHT_MARGIN);
        rail.setStartY(y);
        rail.setEndY(y);
        name.autosize();
        name.relocate(0, Math.rint(y - name.getHeight() / 2));
    }

    private double x(ShotTimeline times, double offsetMs) {
        return NAMES_WIDTH
                + Math.max(0, Math.min(1, times.window().fractionOf(offsetMs)))
                        * (getWidth() - NAMES_WIDTH - RIGHT_MARGIN);
    }

    /** Each label under its dot, then pushed right off its neighbour, then pushed back from the edge. */
    private void layOutLabels(ShotTimeline times, boolean atShooter) {
        List<Map.Entry<ShotTimeline.Event, Double>> events = times.offsetsMs().entrySet().stream()
                .filter(entry -> entry.getKey().atShooter == atShooter
                        && !times.label(entry.getKey()).isEmpty())
                .sorted(Map.Entry.comparingByValue())
                .toList();
        List<Label> row = new ArrayList<>();
        double free = NAMES_WIDTH;
        for (Map.Entry<ShotTimeline.Event, Double> event : events) {
            Label label = Objects.requireNonNull(labels.get(event.getKey()));
            label.autosize();
            double left = Math.rint(Math.max(free, x(times, event.getValue()) - label.getWidth() / 2));
            label.relocate(left, atShooter ? SHOOTER_Y - 6 - label.getHeight() : SERVER_Y + 10);
            free = left + label.getWidth() + LABEL_GAP;
            row.add(0, label);
        }
        double edge = getWidth();
        for (Label label : row) {
            label.setLayoutX(Math.min(label.getLayoutX(), edge - label.getWidth()));
            edge = label.getLayoutX() - LABEL_GAP;
        }
    }
}
