package dev.rewound.time;

import java.util.function.LongConsumer;

/**
 * One thread and its monotonic clock. The rules get their time from here as an argument, so they run alike on an event
 * loop, on the JavaFX thread and on virtual time. Both methods may be called from any thread. Tasks run one at a time,
 * each is given the time at which it runs, and those due at the same time run in the order of posting.
 */
public interface Scheduler {
    /** Runs the task soon, and never inside this call. */
    void post(LongConsumer task);

    /** Runs the task once the clock reads {@code micros} or more. */
    void postAt(long micros, LongConsumer task);
}
