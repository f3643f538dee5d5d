package dev.rewound.ui.inspector.timeline;

import com.google.common.collect.ImmutableList;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;

/** The playhead: where it is, and how it moves through a trace that may still be growing. JavaFX thread. */
public final class Playhead {
    public static final ImmutableList<Double> SPEEDS = ImmutableList.of(0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private static final double LEAST_BUFFER_MS = 100;
    private static final double MOST_BUFFER_MS = 1500;
    private static final double CATCH_UP_MS = 2000;

    private final SimpleDoubleProperty timeMs = new SimpleDoubleProperty();
    private final SimpleDoubleProperty speed = new SimpleDoubleProperty(1);
    private final SimpleBooleanProperty playing = new SimpleBooleanProperty();
    private final SimpleBooleanProperty live = new SimpleBooleanProperty();
    private final SimpleBooleanProperty growing = new SimpleBooleanProperty();
    private double startMs;
    private final SimpleDoubleProperty endMs = new SimpleDoubleProperty();

    private final BooleanBinding moving = playing.and(timeMs.lessThan(endMs).or(growing.not()));

    /** How far behind the end live playback stays, so that a trace that grows in steps plays without stutter. */
    private double bufferMs = LEAST_BUFFER_MS;

    public ReadOnlyDoubleProperty timeMs() {
        return timeMs;
    }

    public ReadOnlyDoubleProperty speed() {
        return speed;
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    public ReadOnlyBooleanProperty live() {
        return live;
    }

    public ReadOnlyBooleanProperty growing() {
        return growing;
    }

    public double startMs() {
        return startMs;
    }

    public ReadOnlyDoubleProperty endMs() {
        return endMs;
    }

    public void setExtent(double fromMs, double toMs, boolean stillGrowing) {
        double stepMs = toMs - endMs.get();
        if (growing.get() && stepMs > 0 && stepMs < MOST_BUFFER_MS) {
            bufferMs = Math.max(Math.max(LEAST_BUFFER_MS, 1.5 * stepMs), bufferMs - stepMs / 20);
        }
        startMs = fromMs;
        endMs.set(toMs);
        growing.set(stillGrowing);
        live.set(live.get() && stillGrowing);
        moveTo(timeMs.get());
    }

    /** Whether the passing of time would change anything. */
    public ObservableValue<Boolean> moving() {
        return moving;
    }

    /** Whether the playhead is at the end, or on its way through the last moments as live playback is. */
    public boolean atEnd() {
        return live.get() || endMs.get() - timeMs.get() <= (playing.get() ? MOST_BUFFER_MS + CATCH_UP_MS : 0);
    }

    public void advance(double elapsedMs) {
        if (!playing.get()) {
            return;
        }
        moveTo(timeMs.get() + (live.get() ? liveStep(elapsedMs) : elapsedMs * speed.get()));
        if (timeMs.get() == endMs.get()) {
            if (growing.get()) {
                goLive();
            } else {
                pause();
            }
        }
    }

    private double liveStep(double elapsedMs) {
        double behindMs = endMs.get() - bufferMs - timeMs.get() - elapsedMs;
        return behindMs > CATCH_UP_MS
                ? behindMs + elapsedMs
                : elapsedMs * (1 + Math.max(-0.25, Math.min(0.5, behindMs / 1000)));
    }

    public void seek(double toMs) {
        live.set(false);
        moveTo(toMs);
    }

    public void pause() {
        live.set(false);
        playing.set(false);
    }

    public void toggle() {
        if (playing.get()) {
            pause();
            return;
        }
        if (timeMs.get() == endMs.get() && !growing.get()) {
            moveTo(startMs);
        }
        playing.set(true);
    }

    /** Pauses on the next or the previous whole frame, counted from the start. */
    public void step(int direction, double frameMs) {
        pause();
        double frames = (timeMs.get() - startMs) / frameMs;
        // Unix timestamps leave a whole frame slightly off a whole number.
        double whole = direction > 0 ? Math.floor(frames + 1e-3) : Math.ceil(frames - 1e-3);
        moveTo(startMs + (whole + direction) * frameMs);
    }

    public void setSpeed(double times) {
        live.set(live.get() && times == 1);
        speed.set(times);
    }

    public void changeSpeed(int notches) {
        setSpeed(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed.get()) + notches))));
    }

    public void goLive() {
        if (growing.get()) {
            speed.set(1);
            moveTo(Math.max(timeMs.get(), endMs.get() - bufferMs));
            live.set(true);
            playing.set(true);
        }
    }

    private void moveTo(double toMs) {
        timeMs.set(Math.max(startMs, Math.min(endMs.get(), toMs)));
    }
}
