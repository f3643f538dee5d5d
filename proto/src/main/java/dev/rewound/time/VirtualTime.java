package dev.rewound.time;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.LongConsumer;

/** A scheduler whose clock moves only when told to, so that hours pass in a second. For one thread. */
public final class VirtualTime implements Scheduler {
    private record Task(long micros, long order, LongConsumer action) {}

    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::micros).thenComparingLong(Task::order));
    private long nowMicros;
    private long posted;

    public VirtualTime(long startMicros) {
        nowMicros = startMicros;
    }

    public long nowMicros() {
        return nowMicros;
    }

    @Override
    public void post(LongConsumer task) {
        postAt(nowMicros, task);
    }

    @Override
    public void postAt(long micros, LongConsumer task) {
        tasks.add(new Task(Math.max(micros, nowMicros), posted++, task));
    }

    /** Runs everything that falls due in the next {@code micros}. */
    public void advance(long micros) {
        long end = nowMicros + micros;
        while (!tasks.isEmpty() && tasks.element().micros() <= end) {
            Task task = tasks.remove();
            nowMicros = task.micros();
            task.action().accept(nowMicros);
        }
        nowMicros = end;
    }
}
