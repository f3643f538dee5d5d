package dev.rewound.lobby;

import dev.rewound.time.Scheduler;
import java.util.function.LongConsumer;

/** Wakes its owner by a deadline that keeps changing. It may ring early, so the owner checks. On its scheduler. */
final class Alarm {
    static final long NEVER = Long.MAX_VALUE;

    /** A task cannot be cancelled, so none is posted so far ahead that superseded ones could pile up. */
    private static final long HORIZON_MICROS = 60_000_000;

    private final Scheduler scheduler;
    private final LongConsumer ring;
    private long dueMicros = NEVER;

    Alarm(Scheduler scheduler, LongConsumer ring) {
        this.scheduler = scheduler;
        this.ring = ring;
    }

    void ringBy(long micros, long nowMicros) {
        long due = Math.min(micros, nowMicros + HORIZON_MICROS);
        if (micros != NEVER && due < dueMicros) {
            dueMicros = due;
            scheduler.postAt(due, now -> {
                if (dueMicros == due) {
                    dueMicros = NEVER;
                    ring.accept(now);
                }
            });
        }
    }
}
