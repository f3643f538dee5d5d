package dev.rewound.parallel;

import com.google.common.collect.AbstractIterator;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The results of a function on a list, computed on every core a few elements ahead of the caller. Unlike with a parallel
 * stream, the cores work on while the caller uses a result, and few results are held at once. On one thread.
 */
public final class OrderedResults<T, R> extends AbstractIterator<R> {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int MOST_AHEAD = 3 * CORES;

    /** The common pool leaves a core to its caller, and this caller mostly waits. */
    private static final ForkJoinPool POOL = new ForkJoinPool(CORES);

    private final Iterator<T> inputs;
    private final Function<T, R> function;
    private final Queue<ForkJoinTask<R>> started = new ArrayDeque<>();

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
            if (started.isEmpty() && !inputs.hasNext()) {
                return function.apply(input);
            }
            started.add(POOL.submit(() -> function.apply(input)));
        }
        return started.isEmpty() ? endOfData() : started.remove().join();
    }
}
