package dev.rewound.trace.record;

/** A stretch of milliseconds, with both ends. */
public record Span(double fromMs, double toMs) {
    public boolean contains(double ms) {
        return fromMs <= ms && ms <= toMs;
    }

    public double middleMs() {
        return (fromMs + toMs) / 2;
    }

    public double lengthMs() {
        return toMs - fromMs;
    }
}
