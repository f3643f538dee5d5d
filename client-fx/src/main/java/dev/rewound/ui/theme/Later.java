package dev.rewound.ui.theme;

import javafx.animation.AnimationTimer;

/** Puts off work that a screen's first frame can do without. It belongs to the JavaFX thread. */
public final class Later extends AnimationTimer {
    private static final int FRAMES = 3;

    private final Runnable work;
    private int frames;

    private Later(Runnable work) {
        this.work = work;
    }

    public static void afterFirstFrames(Runnable work) {
        new Later(work).start();
    }

    @Override
    public void handle(long frameNanos) {
        if (++frames > FRAMES) {
            stop();
            work.run();
        }
    }
}
