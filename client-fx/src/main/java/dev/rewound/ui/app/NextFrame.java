package dev.rewound.ui.app;

import javafx.animation.AnimationTimer;

/** Runs an update once before the next frame, however often it is asked for. It belongs to the JavaFX thread. */
final class NextFrame extends AnimationTimer {
    private final Runnable update;

    NextFrame(Runnable update) {
        this.update = update;
    }

    @Override
    public void handle(long frameNanos) {
        stop();
        update.run();
    }
}
