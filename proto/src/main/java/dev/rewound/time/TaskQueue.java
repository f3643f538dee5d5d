package dev.rewound.time;

import java.util.PriorityQueue;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A scheduler's waiting tasks, by time, and those of one time in the order of posting. For one thread at a time. */
public final class TaskQueue {
    private record Task(long micros, long order, LongConsumer action) implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            return micros == other.micros ? Long.compare(order, other.order) : Long.compare(micros, other.micros);
        }
    }

    private final PriorityQueue<Task> tasks = new PriorityQueue<>();
    private long posted;

    public void add(long micros, LongConsumer action) {
        tasks.add(new Task(micros, posted++, action));
    }

    /** When the first task is due, or {@link Alarm#NEVER}. */
    public long nextMicros() {
        return tasks.isEmpty() ? Alarm.NEVER : tasks.element().micros();
    }

    /** Removes the first task, if it is due by this time. */
    public @Nullable LongConsumer takeDue(long micros) {
        return !tasks.isEmpty() && nextMicros() <= micros ? tasks.remove().action() : null;
    }

    public void clear() {
        tasks.clear();
    }
}
