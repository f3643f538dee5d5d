package dev.rewound.protocol;

import dev.rewound.protocol.Limits.Rate;

/** A token bucket, kept as the time at which it will be full again. For one thread at a time. */
public final class RateLimit {
    private final Rate rate;
    private long fullAtMicros = Long.MIN_VALUE;

    public RateLimit(Rate rate) {
        this.rate = rate;
    }

    public boolean take(long nowMicros) {
        boolean available = available(nowMicros);
        if (available) {
            charge(nowMicros);
        }
        return available;
    }

    public boolean available(long nowMicros) {
        return fullAtMicros <= nowMicros + (rate.burst() - 1) * rate.intervalMicros();
    }

    /** Takes a token even if there is none, which delays the next. */
    public void charge(long nowMicros) {
        fullAtMicros = Math.max(fullAtMicros, nowMicros) + rate.intervalMicros();
    }
}
