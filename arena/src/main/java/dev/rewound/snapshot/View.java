package dev.rewound.snapshot;

import dev.rewound.rewind.Moment;

/**
 * What is on a client's screen: the others, {@code fraction} 256ths of the way from snapshot {@code from} to the one
 * {@code span} later. A client that has run out of snapshots holds the newest, with a span and fraction of 0.
 */
public record View(long from, int span, int fraction) {
    public static final int STEPS = 256;

    /** Snapshots farther apart than this are not blended: the earlier one holds. */
    public static final int MAX_SPAN = 8;

    /** Snapshot numbers stay below this, which is seventy years of one map, so that no sum overflows. */
    public static final long SNAPSHOT_LIMIT = 1L << 36;

    public static View holding(long number) {
        return new View(number, 0, 0);
    }

    public long to() {
        return from + span;
    }

    /** The view's time in 256ths of a snapshot, by which views are ordered. */
    public long steps() {
        return from * STEPS + (long) span * fraction;
    }

    public Moment moment() {
        return moment(Frame.INTERVAL_MS);
    }

    /** The same for another time between snapshots, such as that of a recording. */
    public Moment moment(double intervalMs) {
        return new Moment(from * intervalMs, steps() * (intervalMs / STEPS), to() * intervalMs);
    }
}
