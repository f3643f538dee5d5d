package dev.rewound.lobby;

import dev.rewound.protocol.Limits.Rate;

/** What is left of a rate limit, kept as the time at which it is whole again. For one thread at a time. */
final class Allowance {
    private final Rate rate;
    private long wholeAtMicros = Long.MIN_VALUE;

    Allowance(Rate rate) {
        this.rate = rate;
    }

    boolean take(long nowMicros) {
        boolean available = available(nowMicros);
        if (available) {
            charge(nowMicros);
        }
        return available;
    }

    boolean available(long nowMicros) {
        return wholeAtMicros <= nowMicros + (rate.burst() - 1) * rate.intervalMicros();
    }

    /** Takes one even if that runs into debt. */
    void charge(long nowMicros) {
        wholeAtMicros = Math.max(wholeAtMicros, nowMicros) + rate.intervalMicros();
    }
}
