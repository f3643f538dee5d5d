package dev.rewound.rewind;

/** A time in the past, and the times of the two poses that were blended to show it. */
public record Moment(double fromMs, double timeMs, double toMs) {
    /** A time shown between whichever poses lie around it. */
    public static Moment at(double timeMs) {
        return new Moment(timeMs, timeMs, timeMs);
    }

    public double fraction() {
        return toMs > fromMs ? (timeMs - fromMs) / (toMs - fromMs) : 0;
    }
}
