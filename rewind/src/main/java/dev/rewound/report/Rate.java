package dev.rewound.report;

import java.util.Locale;

/** A share of shots, with its uncertainty. */
public record Rate(int count, int outOf) {
    /** For 95% confidence. */
    private static final double Z = 1.96;

    public double percent() {
        return outOf == 0 ? 0 : 100.0 * count / outOf;
    }

    /** The lower end of Wilson's interval, which holds up for small counts. */
    public double lowPercent() {
        return wilson(-1);
    }

    public double highPercent() {
        return wilson(1);
    }

    private double wilson(int direction) {
        double spread = outOf == 0 ? Z * Z / 2 : Z * Math.sqrt((double) count * (outOf - count) / outOf + Z * Z / 4);
        return Math.max(0, Math.min(100, 100 * (count + Z * Z / 2 + direction * spread) / (outOf + Z * Z)));
    }

    /** Whether this is lower than another by more than chance would make it, by Newcombe's interval for a difference. */
    boolean clearlyBelow(Rate other) {
        return outOf > 0
                && other.percent() - percent()
                        > Math.hypot(highPercent() - percent(), other.percent() - other.lowPercent());
    }

    /** As in "66 of 400 disputed: 16.5% (95% interval 13.2 to 20.5%)". */
    public String words() {
        return outOf == 0
                ? "nothing compared"
                : String.format(
                        Locale.ROOT,
                        "%,d of %,d disputed: %.1f%% (95%% interval %.1f to %.1f%%)",
                        count,
                        outOf,
                        percent(),
                        lowPercent(),
                        highPercent());
    }
}
