package dev.rewound.parallel;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The results of a function on a list, computed on every core a few elements ahead of the caller. Unlike with a parallel
 * stream, the cores work on while the caller uses a result, and few results are held at once. On one thread.
 */
public final class OrderedResults<T, R> extends AbstractIterator<R> {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int MOST_AHEAD = 3 * CORES;

    /** The caller has the last core. In the common pool, finished results could pile up behind someone else's long task. */
    private static final ForkJoinPool POOL = new ForkJoinPool(Math.max(1, CORES - 1));

    private final Iterator<T> inputs;
    private final Function<T, R> function;
    private final Queue<FutureTask<R>> started = new ArrayDeque<>();

    private OrderedResults(Iterator<T> inputs, Function<T, R> function) {
        this.inputs = inputs;
        this.function = function;
    }

    /** If the caller stops early, the few calls that have been started still finish. */
    public static <T, R> Iterable<R> of(List<T> inputs, Function<T, R> function) {
        return () -> new OrderedResults<>(inputs.iterator(), function);
    }

    @Override
    protected @Nullable R computeNext() {
        while (inputs.hasNext() && started.size() < MOST_AHEAD) {
            T input = inputs.next();
            FutureTask<R> task = new FutureTask<>(() -> function.apply(input));
            started.add(task);
            POOL.execute(task);
        }
        if (started.isEmpty()) {
            return endOfData();
        }
        // Rather than wait, the caller takes on calls. A task that another thread has begun returns at once.
        for (Iterator<FutureTask<R>> tasks = started.iterator();
                tasks.hasNext() && !started.element().isDone(); ) {
            tasks.next().run();
        }
        try {
            return Uninterruptibles.getUninterruptibly(started.remove());
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
            throw new AssertionError(e);
        }
    }
}
