package dev.rewound.protocol;

import dev.rewound.protocol.Limits.Rate;

/** What is left of a rate limit, kept as the time at which it is whole again. For one thread at a time. */
public final class RateLimit {
    private final Rate rate;
    private long wholeAtMicros = Long.MIN_VALUE;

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
        return wholeAtMicros <= nowMicros + (rate.burst() - 1) * rate.intervalMicros();
    }

    /** Takes one even if that runs into debt. */
    public void charge(long nowMicros) {
        wholeAtMicros = Math.max(wholeAtMicros, nowMicros) + rate.intervalMicros();
    }
}
