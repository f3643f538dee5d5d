package dev.rewound.ui.spectator.model;

import dev.rewound.broadcast.Director;
import dev.rewound.broadcast.MatchIndex;
import dev.rewound.time.Ticks;
import dev.rewound.ui.inspector.source.TraceSource;
import dev.rewound.ui.inspector.timeline.Playhead;
import dev.rewound.ui.theme.ClockText;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Which match is on screen, and where in it. A lobby's next match waits until the viewer is done with the last. JavaFX thread. */
public final class MatchPlayback {
    /** A trace begins this long before its players enter. */
    private static final double LEAD_MS = Ticks.LEAD_MICROS / 1000.0;

    private static final double CATCH_UP_SPEED = 2;

    /** A viewer who wants live and is further behind, as on joining or after another screen, is taken straight there. */
    private static final double FURTHEST_CATCH_UP_MS = 15_000;

    private final Playhead playhead = new Playhead();
    private final DoubleSupplier lookAheadMs;
    private final Runnable jumped;
    private TraceSource.@Nullable Delivery shown;
    private TraceSource.@Nullable Delivery next;
    private @Nullable MatchIndex match;
    private boolean wantsLive;

    /**
     * @param lookAheadMs how far a growing match is held back, so that the director can see ahead
     * @param jumped told when the picture does not follow on from the last
     */
    MatchPlayback(DoubleSupplier lookAheadMs, Runnable jumped) {
        this.lookAheadMs = lookAheadMs;
        this.jumped = jumped;
    }

    public void deliver(TraceSource.Delivery delivery) {
        if (shown != null && match != null && shown.match() == delivery.match()) {
            shown = delivery;
            match = match.grownTo(delivery.trace());
            playhead.setExtent(startMs(), endMs(delivery), delivery.growing());
        } else {
            next = delivery;
        }
    }

    /** The match on screen, once there is one. */
    public Optional<MatchIndex> match() {
        return Optional.ofNullable(match);
    }

    public Optional<TraceSource.Delivery> shown() {
        return Optional.ofNullable(shown);
    }

    public double timeMs() {
        return playhead.timeMs().get();
    }

    public double startMs() {
        return shown == null
                ? 0
                : Math.min(endMs(shown), Math.max(LEAD_MS, shown.trace().span().fromMs()));
    }

    public double endMs() {
        return playhead.endMs().get();
    }

    public boolean playing() {
        return playhead.playing().get();
    }

    /** Whether the picture is as new as the delay allows. It stays so while a match's last seconds play, or it would give the end away. */
    public boolean live() {
        return wantsLive && playing() && speed() == 1;
    }

    public boolean growing() {
        return playhead.growing().get();
    }

    public double speed() {
        return playhead.speed().get();
    }

    /** Whether the picture has reached the end of a match that is over. */
    public boolean ended() {
        return shown != null && !growing() && timeMs() >= endMs();
    }

    /** Whether a later match is ready, and waits for the viewer. */
    public boolean nextIsReady() {
        return next != null && next.trace().hasPoses() && (!next.growing() || endMs(next) >= LEAD_MS);
    }

    /** How far past the picture the director may look. */
    double aheadMs() {
        return live() ? lookAheadMs.getAsDouble() : Director.LOOK_AHEAD_MS;
    }

    void advance(double elapsedMs) {
        if (nextIsReady() && (shown == null || ended())) {
            showNext();
        }
        if (wantsLive && farBehind()) {
            jumpToEnd();
        }
        playhead.advance(elapsedMs);
        wantsLive |= playhead.live().get();
    }

    private boolean farBehind() {
        return endMs() - timeMs() > FURTHEST_CATCH_UP_MS;
    }

    private void showNext() {
        TraceSource.Delivery delivery = Objects.requireNonNull(next);
        next = null;
        shown = delivery;
        match = new MatchIndex(delivery.trace());
        playhead.setExtent(startMs(), endMs(delivery), delivery.growing());
        playhead.seek(startMs());
        jumpToEnd();
    }

    private double endMs(TraceSource.Delivery delivery) {
        return delivery.trace().span().toMs() - (delivery.growing() ? lookAheadMs.getAsDouble() : 0);
    }

    /** Goes to the newest that may be shown: the next match if it is ready, or else this one's live edge or end. */
    public void goLive() {
        if (nextIsReady()) {
            showNext();
        } else {
            jumpToEnd();
        }
    }

    private void jumpToEnd() {
        wantsLive = true;
        if (growing()) {
            playhead.goLive();
        } else {
            playhead.seek(endMs());
        }
        jumped.run();
    }

    /** After a replay, a viewer who was live gets back there by playing what they missed, faster. */
    void resume() {
        if (wantsLive && playing()) {
            playhead.setSpeed(CATCH_UP_SPEED);
        }
    }

    public void seek(double toMs) {
        wantsLive = false;
        playhead.setSpeed(1);
        playhead.seek(toMs);
        jumped.run();
    }

    public void skip(double byMs) {
        seek(timeMs() + byMs);
    }

    /** A viewer who was live goes straight back to live on returning from another screen. */
    public void rejoin() {
        if (wantsLive && shown != null) {
            goLive();
        }
    }

    /** A time of the trace, as minutes and seconds since the players entered. */
    public static String clock(double timeMs) {
        return ClockText.ofSeconds(Math.round(Math.max(0, timeMs - LEAD_MS)) / 1000);
    }

    /** Plays from a time. */
    public void play(double fromMs) {
        seek(fromMs);
        if (!playing() && !ended()) {
            playhead.toggle();
        }
    }

    public void togglePause() {
        if (ended()) {
            play(startMs());
        } else {
            wantsLive = false;
            playhead.setSpeed(1);
            playhead.toggle();
        }
    }
}
