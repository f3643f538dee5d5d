package dev.rewound.ui.inspector.pane;

import com.google.common.collect.Iterables;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** The lanes and the playhead. Click a mark for its shot, drag to scrub, turn the wheel to zoom, click a name to follow. */
public final class TimelineView extends Region {
    private static final double CLICK_REACH = 5;

    /** The lanes get a share of what the window has beyond the least that the other panes need. */
    private static final double OTHER_PANES_HEIGHT = 400;

    private static final double SHARE_OF_SPARE = 0.3;

    private final InspectorModel model;
    private final LanePainter painter = new LanePainter(this::requestLayout);
    private final Region cursor = Widgets.styled(new Region(), "playhead");
    private final Circle ring = Widgets.styled(new Circle(7.5), "chosen-mark");
    private final ScrollBar scroll = Widgets.named(new ScrollBar(), "lanes-scroll", "Players in the timeline");

    public TimelineView(InspectorModel model) {
        this.model = model;
        Widgets.named(Widgets.styled(this, "timeline"), "timeline", "Timeline of shots, deaths and respawns");
        setMinHeight(USE_PREF_SIZE);
        scroll.setOrientation(Orientation.VERTICAL);
        scroll.setBlockIncrement(3);
        cursor.setManaged(false);
        ring.setManaged(false);
        getChildren().addAll(painter, cursor, ring, scroll);

        model.playhead.timeMs().subscribe((before, now) -> placePlayhead(picture()));
        model.timeline.window().subscribe((before, now) -> requestLayout());
        model.state.judged.subscribe((before, now) -> requestLayout());
        model.cameras.followed.subscribe((before, now) -> revealLane());
        model.selection.shot().subscribe((before, now) -> revealLane());
        scroll.valueProperty().subscribe((before, now) -> requestLayout());
        sceneProperty().flatMap(scene -> scene.heightProperty()).subscribe((before, now) -> requestLayout());
        setOnMousePressed(this::press);
        setOnMouseDragged(this::scrub);
        setOnScroll(this::wheel);
    }

    private List<Lane> lanes() {
        return model.state.judged.get().lanes();
    }

    private LanePainter.Picture picture() {
        return new LanePainter.Picture(
                lanes(),
                (int) Math.round(scroll.getValue()),
                model.timeline.window().get(),
                model.playhead.startMs(),
                model.cameras.followed.get(),
                getWidth(),
                getHeight());
    }

    private int laneOf(@Nullable String actor) {
        return Iterables.indexOf(lanes(), lane -> lane.actor().equals(actor));
    }

    private void revealLane() {
        int lane = laneOf(model.cameras.followed.get());
        if (lane >= 0) {
            scroll.setValue(Math.max(lane + 1 - picture().lanesInView(), Math.min(lane, scroll.getValue())));
        }
        requestLayout();
    }

    private void press(MouseEvent event) {
        LanePainter.Picture picture = picture();
        if (event.getX() < LanePainter.NAMES_WIDTH - CLICK_REACH) {
            picture.laneAt(event.getY()).ifPresent(lane -> model.cameras.follow(lane.actor()));
            return;
        }
        double timeMs = picture.timeAt(event.getX());
        double reachMs = picture.timeAt(event.getX() + CLICK_REACH) - timeMs;
        picture.laneAt(event.getY())
                .flatMap(lane -> lane.shotNear(timeMs, reachMs))
                .ifPresentOrElse(row -> model.choose(row.index()), () -> scrub(event));
    }

    private void scrub(MouseEvent event) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED || !event.isStillSincePress()) {
            model.playhead.seek(
                    picture().timeAt(Math.max(LanePainter.NAMES_WIDTH, Math.min(getWidth(), event.getX()))));
        }
    }

    private void wheel(ScrollEvent event) {
        if (event.getX() < LanePainter.NAMES_WIDTH) {
            scroll.setValue(Math.max(0, Math.min(scroll.getMax(), scroll.getValue() - Math.signum(event.getDeltaY()))));
        } else if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            model.timeline.pan(-event.getDeltaX() / getWidth());
        } else {
            model.timeline.zoom(Math.exp(event.getDeltaY() / 150), picture().timeAt(event.getX()));
        }
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = getScene() == null ? 0 : (getScene().getHeight() - OTHER_PANES_HEIGHT) * SHARE_OF_SPARE;
        int shown = Math.max(2, Math.min(lanes().size(), (int) (room / LanePainter.LANE_HEIGHT)));
        return LanePainter.RULER_HEIGHT + shown * LanePainter.LANE_HEIGHT + 2;
    }

    @Override
    protected void layoutChildren() {
        int hidden = Math.max(0, lanes().size() - picture().lanesInView());
        scroll.setMax(hidden);
        scroll.setValue(Math.min(hidden, scroll.getValue()));
        scroll.setVisibleAmount(hidden * (1 - (double) hidden / Math.max(1, lanes().size())));
        scroll.setVisible(hidden > 0);
        double barWidth = scroll.prefWidth(-1);
        scroll.resizeRelocate(
                getWidth() - barWidth, LanePainter.RULER_HEIGHT, barWidth, getHeight() - LanePainter.RULER_HEIGHT);

        LanePainter.Picture picture = picture();
        painter.paint(picture);
        cursor.resize(cursor.prefWidth(-1), getHeight());
        placePlayhead(picture);
        placeChosen(picture);
    }

    private void placePlayhead(LanePainter.Picture picture) {
        double timeMs = model.playhead.timeMs().get();
        cursor.setVisible(picture.window().contains(timeMs));
        cursor.setTranslateX(Math.rint(picture.x(timeMs) - cursor.getWidth() / 2));
    }

    private void placeChosen(LanePainter.Picture picture) {
        ChosenShot chosen = model.selection.shot().get();
        Double timeMs = chosen == null ? null : chosen.shot().timeMs();
        int lane = chosen == null ? -1 : laneOf(chosen.shot().shooter());
        ring.setVisible(false);
        if (timeMs != null
                && picture.window().contains(timeMs)
                && lane >= picture.firstLane()
                && lane < picture.firstLane() + picture.lanesInView()) {
            ring.setVisible(true);
            ring.setTranslateX(Math.rint(picture.x(timeMs)));
            ring.setTranslateY(Math.rint(picture.middle(lane)));
        }
    }
}
