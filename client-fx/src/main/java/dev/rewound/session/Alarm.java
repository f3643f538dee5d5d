package dev.rewound.session;

import dev.rewound.time.Scheduler;
import java.util.function.LongConsumer;

/** One wake-up that can be brought forward, on a scheduler that cannot cancel. The task must bear being early. */
final class Alarm {
    private final Scheduler scheduler;
    private final LongConsumer task;
    private long dueMicros = Long.MAX_VALUE;

    Alarm(Scheduler scheduler, LongConsumer task) {
        this.scheduler = scheduler;
        this.task = task;
    }

    void ringBy(long micros) {
        if (micros < dueMicros) {
            dueMicros = micros;
            scheduler.postAt(micros, now -> {
                if (dueMicros == micros) {
                    dueMicros = Long.MAX_VALUE;
                    task.accept(now);
                }
            });
        }
    }
}
