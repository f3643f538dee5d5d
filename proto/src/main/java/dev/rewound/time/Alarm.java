package dev.rewound.time;

import java.util.function.LongConsumer;

/** One wake-up that can be brought forward, on a scheduler that cannot cancel. The task may be run early, and must allow for that. */
public final class Alarm {
    public static final long NEVER = Long.MAX_VALUE;

    private final Scheduler scheduler;
    private final LongConsumer task;
    private long dueMicros = NEVER;

    public Alarm(Scheduler scheduler, LongConsumer task) {
        this.scheduler = scheduler;
        this.task = task;
    }

    public void ringBy(long micros) {
        if (micros < dueMicros) {
            dueMicros = micros;
            scheduler.postAt(micros, now -> {
                if (dueMicros == micros) {
                    dueMicros = NEVER;
                    task.accept(now);
                }
            });
        }
    }
}
