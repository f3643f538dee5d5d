package dev.rewound.ui.inspector.timeline;

import javafx.animation.AnimationTimer;

/** Advances the playback each frame, and asks for no frames while there is nothing to play. JavaFX thread. */
public final class PlayheadTimer extends AnimationTimer {
    private final Playhead playback;
    private boolean running;
    private boolean closed;
    private long lastNanos;

    public PlayheadTimer(Playhead playback) {
        this.playback = playback;
        playback.playing().subscribe((before, now) -> wake());
        playback.timeMs().subscribe((before, now) -> wake());
        playback.growing().subscribe((before, now) -> wake());
        playback.endMs().subscribe((before, now) -> wake());
    }

    private void wake() {
        if (!running && !closed && playback.moving()) {
            running = true;
            lastNanos = 0;
            start();
        }
    }

    @Override
    public void handle(long nowNanos) {
        playback.advance(lastNanos == 0 ? 0 : (nowNanos - lastNanos) / 1e6);
        lastNanos = nowNanos;
        if (!playback.moving()) {
            running = false;
            stop();
        }
    }

    public void close() {
        closed = true;
        stop();
    }
}
