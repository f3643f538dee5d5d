package dev.rewound.ui.inspector.source;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one job at a time on a worker and keeps only the newest of those that wait, so a trace that grows, or a search
 * that is typed, faster than it can be worked through never builds a queue. JavaFX thread.
 */
public final class LatestJob<T> {
    private static final long LEAST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int REST_PER_WORK = 4;

    private final Workers workers;
    private final boolean rests;
    private final Consumer<T> onResult;
    private final Runnable onOutOfMemory;
    private @Nullable Supplier<T> waiting;
    private boolean running;

    private LatestJob(Workers workers, boolean rests, Consumer<T> onResult, Runnable onOutOfMemory) {
        this.onOutOfMemory = onOutOfMemory;
        this.workers = workers;
        this.rests = rests;
        this.onResult = onResult;
    }

    /** For what the user waits on. Without the memory for it, the last result stays. */
    public static <T> LatestJob<T> prompt(Workers workers, Consumer<T> onResult) {
        return new LatestJob<>(workers, false, onResult, () -> {});
    }

    /** For a pass over the whole trace, which a growing one would otherwise repeat without rest. */
    public static <T> LatestJob<T> paced(Workers workers, Consumer<T> onResult, Runnable onOutOfMemory) {
        return new LatestJob<>(workers, true, onResult, onOutOfMemory);
    }

    public void submit(Supplier<T> job) {
        waiting = job;
        startNext();
    }

    private void startNext() {
        Supplier<T> job = waiting;
        if (!running && job != null) {
            waiting = null;
            running = true;
            workers.worker().execute(() -> run(job));
        }
    }

    private void run(Supplier<T> job) {
        long startNanos = System.nanoTime();
        try {
            T result = job.get();
            workers.home(() -> onResult.accept(result));
        } catch (OutOfMemoryError e) {
            workers.home(onOutOfMemory);
        } finally {
            long restNanos = rests ? Math.max(LEAST_REST_NANOS, REST_PER_WORK * (System.nanoTime() - startNanos)) : 0;
            workers.homeAfterNanos().apply(restNanos).execute(() -> {
                running = false;
                startNext();
            });
        }
    }
}
