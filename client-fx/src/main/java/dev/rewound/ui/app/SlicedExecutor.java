package dev.rewound.ui.app;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/**
 * Runs tasks on another executor's thread, in order, a few milliseconds' worth at a turn. A burst of thousands then
 * takes one place in that thread's queue, and frames and input get their turns in between. Any thread may call it.
 */
final class SlicedExecutor implements Executor {
    static final long SLICE_NANOS = 4_000_000;

    private final Executor thread;
    private final LongSupplier nanos;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean turnAsked = new AtomicBoolean();

    SlicedExecutor(Executor thread, LongSupplier nanos) {
        this.thread = thread;
        this.nanos = nanos;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        askForTurn();
    }

    private void askForTurn() {
        if (!tasks.isEmpty() && turnAsked.compareAndSet(false, true)) {
            thread.execute(this::takeTurn);
        }
    }

    private void takeTurn() {
        long startNanos = nanos.getAsLong();
        try {
            while (!tasks.isEmpty() && nanos.getAsLong() - startNanos < SLICE_NANOS) {
                tasks.remove().run();
            }
        } finally {
            turnAsked.set(false);
            askForTurn();
        }
    }
}
