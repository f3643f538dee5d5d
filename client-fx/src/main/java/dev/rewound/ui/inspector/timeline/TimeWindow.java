package dev.rewound.ui.inspector.timeline;

/** The stretch of time that an axis shows. */
public record TimeWindow(double fromMs, double spanMs) {
    private static final double NARROWEST_MS = 100;
    private static final double[] TICKS_MS = {
        10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 15e3, 3e4, 6e4, 12e4, 3e5, 6e5, 9e5, 18e5, 36e5
    };

    public static TimeWindow between(double fromMs, double toMs) {
        return new TimeWindow(fromMs, Math.max(NARROWEST_MS, toMs - fromMs));
    }

    double toMs() {
        return fromMs + spanMs;
    }

    public boolean contains(double timeMs) {
        return timeMs >= fromMs && timeMs <= toMs();
    }

    public double fractionOf(double timeMs) {
        return (timeMs - fromMs) / spanMs;
    }

    public double timeAt(double fraction) {
        return fromMs + fraction * spanMs;
    }

    /** Magnified about a time, which keeps its place. */
    TimeWindow zoomed(double factor, double aboutMs) {
        double span = Math.max(NARROWEST_MS, spanMs / factor);
        return new TimeWindow(aboutMs - fractionOf(aboutMs) * span, span);
    }

    TimeWindow shifted(double byMs) {
        return new TimeWindow(fromMs + byMs, spanMs);
    }

    /** This window if the time is in it, else the page that has it near the side it came in by. */
    TimeWindow showing(double timeMs) {
        if (contains(timeMs)) {
            return this;
        }
        return new TimeWindow(timeMs - spanMs * (timeMs > fromMs ? 0.2 : 0.8), spanMs);
    }

    TimeWindow within(TimeWindow whole) {
        return spanMs >= whole.spanMs
                ? whole
                : new TimeWindow(Math.max(whole.fromMs, Math.min(whole.toMs() - spanMs, fromMs)), spanMs);
    }

    /** The smallest round interval that puts no more than so many ticks on the axis. */
    public double tickMs(double mostTicks) {
        double least = spanMs / Math.max(1, mostTicks);
        for (double tick : TICKS_MS) {
            if (tick >= least) {
                return tick;
            }
        }
        return Math.ceil(least / 36e5) * 36e5;
    }
}
