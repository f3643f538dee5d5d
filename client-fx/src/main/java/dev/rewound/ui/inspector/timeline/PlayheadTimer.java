package dev.rewound.ui.inspector.timeline;

import javafx.animation.AnimationTimer;

/** Advances the playhead each frame, and asks for no frames while there is nothing to play. JavaFX thread. */
public final class PlayheadTimer extends AnimationTimer {
    private final Playhead playhead;
    private boolean running;
    private boolean closed;
    private long lastNanos;

    public PlayheadTimer(Playhead playhead) {
        this.playhead = playhead;
        playhead.playing().subscribe((before, now) -> wake());
        playhead.timeMs().subscribe((before, now) -> wake());
        playhead.growing().subscribe((before, now) -> wake());
        playhead.endMs().subscribe((before, now) -> wake());
    }

    private void wake() {
        if (!running && !closed && playhead.moving()) {
            running = true;
            lastNanos = 0;
            start();
        }
    }

    @Override
    public void handle(long nowNanos) {
        playhead.advance(lastNanos == 0 ? 0 : (nowNanos - lastNanos) / 1e6);
        lastNanos = nowNanos;
        if (!playhead.moving()) {
            running = false;
            stop();
        }
    }

    public void close() {
        closed = true;
        stop();
    }
}
