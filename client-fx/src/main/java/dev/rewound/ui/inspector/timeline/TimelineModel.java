package dev.rewound.ui.inspector.timeline;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which part of the trace the timeline shows. It keeps the playhead in view. JavaFX thread. */
public final class TimelineModel {
    /** A growing trace gets room ahead in steps, so the marks hold still between them. */
    private static final double ROOM_AHEAD_MS = 15_000;

    private final Playhead playhead;
    private final ObjectProperty<TimeWindow> window = new SimpleObjectProperty<>(TimeWindow.between(0, 0));
    private TimeWindow whole = window.get();

    public TimelineModel(Playhead playhead) {
        this.playhead = playhead;
        playhead.timeMs().subscribe(timeMs -> show(window.get().showing(timeMs.doubleValue())));
    }

    public ReadOnlyObjectProperty<TimeWindow> window() {
        return window;
    }

    /** Takes up the playhead's range. A timeline that showed everything goes on doing so. */
    public void extentChanged() {
        boolean fitted = window.get().equals(whole);
        double lengthMs = playhead.endMs().get() - playhead.startMs();
        if (playhead.growing().get()) {
            lengthMs = (Math.floor(lengthMs / ROOM_AHEAD_MS) + 1) * ROOM_AHEAD_MS;
        }
        whole = TimeWindow.between(playhead.startMs(), playhead.startMs() + lengthMs);
        show(fitted ? whole : window.get());
    }

    public void zoom(double factor) {
        double timeMs = playhead.timeMs().get();
        show(window.get().showing(timeMs).zoomed(factor, timeMs));
    }

    public void zoom(double factor, double aboutMs) {
        show(window.get().zoomed(factor, aboutMs));
    }

    public void pan(double fraction) {
        show(window.get().shifted(fraction * window.get().spanMs()));
    }

    public void fit() {
        show(whole);
    }

    private void show(TimeWindow wanted) {
        TimeWindow allowed = wanted.within(whole);
        if (!allowed.equals(window.get())) {
            window.set(allowed);
        }
    }
}
