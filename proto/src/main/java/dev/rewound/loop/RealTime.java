package dev.rewound.loop;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rewound.time.Scheduler;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A scheduler on the monotonic clock, for any executor that has one thread. Once that has stopped, tasks are dropped. */
public final class RealTime implements Scheduler {
    private record Task(long micros, long order, LongConsumer action) {}

    private static final long NEVER = Long.MAX_VALUE;
    private static final ScheduledExecutorService ALARMS =
            Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("rewound-alarms")
                    .build());

    private final Executor thread;
    private final ScheduledExecutorService alarms;
    private final long originNanos;
    private final LongSupplier spacingMicros;

    // An executor takes a delay, not a time, so it would run tasks that are due together in any order.
    private final PriorityQueue<Task> waiting =
            new PriorityQueue<>(Comparator.comparingLong(Task::micros).thenComparingLong(Task::order));
    private long posted;
    private long alarmMicros = NEVER;
    private long lastAlarmMicros = Long.MIN_VALUE;

    /** @param spacingMicros the least time between two alarms. Tasks that fall due in between run together, late */
    RealTime(Executor thread, ScheduledExecutorService alarms, long originNanos, LongSupplier spacingMicros) {
        this.spacingMicros = spacingMicros;
        this.thread = thread;
        this.alarms = alarms;
        this.originNanos = originNanos;
    }

    /** A client's local time, {@code System.nanoTime() / 1000}, on a thread such as {@code Platform::runLater}. */
    public static RealTime on(Executor thread) {
        return new RealTime(thread, ALARMS, 0, () -> 0);
    }

    public long nowMicros() {
        return (System.nanoTime() - originNanos) / 1000;
    }

    @Override
    public void post(LongConsumer task) {
        execute(() -> task.accept(nowMicros()));
    }

    @Override
    public synchronized void postAt(long micros, LongConsumer task) {
        if (micros != NEVER) {
            waiting.add(new Task(Math.max(micros, nowMicros()), posted++, task));
            setAlarm();
        }
    }

    private void execute(Runnable task) {
        try {
            thread.execute(task);
        } catch (RejectedExecutionException stopped) {
            // Nobody is left to care about the task.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // runDue reports its own failures.
    private synchronized void setAlarm() {
        Task first = waiting.peek();
        long micros = first == null ? NEVER : Math.max(first.micros(), lastAlarmMicros + spacingMicros.getAsLong());
        if (micros >= alarmMicros) {
            return;
        }
        alarmMicros = micros;
        try {
            alarms.schedule(() -> execute(() -> runDue(micros)), micros - nowMicros(), MICROSECONDS);
        } catch (RejectedExecutionException stopped) {
            waiting.clear();
        }
    }

    private void runDue(long rungMicros) {
        long dueMicros = nowMicros();
        try {
            for (Task task = takeDue(dueMicros); task != null; task = takeDue(dueMicros)) {
                task.action().accept(nowMicros());
            }
        } finally {
            rung(rungMicros);
        }
    }

    private synchronized @Nullable Task takeDue(long dueMicros) {
        Task first = waiting.peek();
        return first != null && first.micros() <= dueMicros ? waiting.poll() : null;
    }

    private synchronized void rung(long micros) {
        if (micros == alarmMicros) {
            lastAlarmMicros = micros;
            alarmMicros = NEVER;
        }
        setAlarm();
    }
}
