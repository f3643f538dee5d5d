package dev.rewound.ui.theme;

import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;

/** Runs an action before each frame, from when it is started until it is stopped. It belongs to the JavaFX thread. */
public final class FrameTimer extends AnimationTimer {
    private static final int FIRST_FRAMES = 3;

    private final DoubleConsumer action;
    private long lastNanos;

    /** The action is given the milliseconds since the last frame, which are 0 in the first. */
    public FrameTimer(DoubleConsumer action) {
        this.action = action;
    }

    /** Puts off work that a screen's first frames can do without. */
    public static void afterFirstFrames(Runnable work) {
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long nowNanos) {
                if (++frames > FIRST_FRAMES) {
                    stop();
                    work.run();
                }
            }
        }.start();
    }

    public void setRunning(boolean running) {
        if (running) {
            start();
        } else {
            stop();
        }
    }

    @Override
    public void handle(long nowNanos) {
        double elapsedMs = lastNanos == 0 ? 0 : (nowNanos - lastNanos) / 1e6;
        lastNanos = nowNanos;
        action.accept(elapsedMs);
    }

    @Override
    public void stop() {
        super.stop();
        lastNanos = 0;
    }
}
