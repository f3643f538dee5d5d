package dev.rewound.ui.inspector.source;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import javafx.application.Platform;

/**
 * Where the inspector's slow work runs.
 *
 * @param homeAfterNanos the thread that gets the results, after a delay
 */
public record Workers(Executor worker, LongFunction<Executor> homeAfterNanos) {
    public static final Workers BACKGROUND = new Workers(
            Executors.newCachedThreadPool(new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("inspector-%d")
                    .build()),
            nanos -> nanos == 0
                    ? Platform::runLater
                    : CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS, Platform::runLater));

    public void home(Runnable task) {
        homeAfterNanos.apply(0).execute(task);
    }
}
