package dev.rewound.loop;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import dev.rewound.time.Alarm;
import dev.rewound.time.Scheduler;
import dev.rewound.time.TaskQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A scheduler on the monotonic clock, for any executor that has one thread. Once that has stopped, tasks are dropped. */
public final class RealTime implements Scheduler {

    private static final ScheduledExecutorService ALARMS =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("rewound-alarms"));

    private final Executor thread;
    private final ScheduledExecutorService alarms;
    private final long originNanos;
    private final LongSupplier spacingMicros;

    // An executor takes a delay, not a time, so it would run tasks that are due together in any order.
    private final TaskQueue waiting = new TaskQueue();

    private long alarmMicros = Alarm.NEVER;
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
        if (micros != Alarm.NEVER) {
            waiting.add(Math.max(micros, nowMicros()), task);
            setAlarm();
        }
    }

    private void execute(Runnable task) {
        try {
            thread.execute(task);
        } catch (RejectedExecutionException stopped) {
            // The thread has stopped, so the task is dropped.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // runDue reports its own failures.
    private synchronized void setAlarm() {
        long micros = Math.max(waiting.nextMicros(), lastAlarmMicros + spacingMicros.getAsLong());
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

    private void runDue(long firedMicros) {
        long dueMicros = nowMicros();
        try {
            for (LongConsumer task = takeDue(dueMicros); task != null; task = takeDue(dueMicros)) {
                task.accept(nowMicros());
            }
        } finally {
            alarmFired(firedMicros);
        }
    }

    private synchronized @Nullable LongConsumer takeDue(long dueMicros) {
        return waiting.takeDue(dueMicros);
    }

    private synchronized void alarmFired(long micros) {
        if (micros == alarmMicros) {
            lastAlarmMicros = micros;
            alarmMicros = Alarm.NEVER;
        }
        setAlarm();
    }
}
