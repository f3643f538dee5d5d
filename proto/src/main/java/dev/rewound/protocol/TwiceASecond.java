package dev.rewound.protocol;

/** Allows two in any second. Unlike a bucket, it never lets a third through after a burst. On the lobby's thread. */
public final class TwiceASecond {
    private static final long SECOND_MICROS = 1_000_000;

    private long lastMicros = Long.MIN_VALUE;
    private long beforeLastMicros = Long.MIN_VALUE;

    public boolean take(long nowMicros) {
        if (beforeLastMicros > nowMicros - SECOND_MICROS) {
            return false;
        }
        beforeLastMicros = lastMicros;
        lastMicros = nowMicros;
        return true;
    }
}
