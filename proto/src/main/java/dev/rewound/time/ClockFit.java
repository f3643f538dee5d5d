package dev.rewound.time;

/** The offset as a straight line through one local time, and the variance of its value there. In microseconds. */
record ClockFit(double at, double offset, double drift, double variance) {
    /** How far two quartz clocks usually drift apart. A fit needs about a minute of pings to outweigh this. */
    static final double USUAL_DRIFT = 35e-6;

    /** The most that time daemons bend a monotonic clock. */
    static final double MAX_DRIFT = 500e-6;

    double offsetAt(double localMicros) {
        return offset + drift * (localMicros - at);
    }

    /** Mixes two fits through the same time. Their variances are rough, so the surer counts for more than its share. */
    ClockFit blend(ClockFit other) {
        double ratio = (variance + 1) / (other.variance + 1);
        double share = ratio * ratio / (1 + ratio * ratio);
        return new ClockFit(
                at,
                offset + share * (other.offset - offset),
                drift + share * (other.drift - drift),
                Math.min(variance, other.variance));
    }
}
