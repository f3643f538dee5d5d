package dev.rewound.time;

import java.util.Objects;
import java.util.function.LongConsumer;

/** A scheduler whose clock moves only when told to, so that hours pass in a second. For one thread. */
public final class VirtualTime implements Scheduler {

    private final TaskQueue tasks = new TaskQueue();
    private long nowMicros;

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
        tasks.add(Math.max(micros, nowMicros), task);
    }

    /** Runs everything that falls due in the next {@code micros}. */
    public void advance(long micros) {
        long end = nowMicros + micros;
        while (tasks.nextMicros() <= end) {
            nowMicros = tasks.nextMicros();
            Objects.requireNonNull(tasks.takeDue(end)).accept(nowMicros);
        }
        nowMicros = end;
    }
}
