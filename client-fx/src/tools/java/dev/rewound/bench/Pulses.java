package dev.rewound.bench;

import dev.rewound.ui.stage.Screen;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import javafx.animation.AnimationTimer;

/** Runs a benchmark's steps in the window's own rhythm. */
final class Pulses {
    private Pulses() {}

    /** Calls {@code again} each frame until it says no, and returns the time before each. */
    static double[] frames(IntPredicate again) {
        CompletableFuture<double[]> gapsMs = new CompletableFuture<>();
        long firstNanos = System.nanoTime();
        Screen.run(() -> new AnimationTimer() {
            private final DoubleStream.Builder gaps = DoubleStream.builder();
            private long lastNanos = firstNanos;
            private int frame;

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                gaps.add((now - lastNanos) / 1e6);
                lastNanos = now;
                try {
                    if (!again.test(frame++)) {
                        stop();
                        gapsMs.complete(gaps.build().toArray());
                    }
                } catch (RuntimeException | Error e) {
                    stop();
                    gapsMs.completeExceptionally(e);
                }
            }
        }.start());
        return gapsMs.join();
    }
}
