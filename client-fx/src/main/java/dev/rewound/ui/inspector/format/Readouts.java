package dev.rewound.ui.inspector.format;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Numbers and results as the inspector's labels show them. */
public final class Readouts {
    private Readouts() {}

    /** Minutes and seconds, with hours where there are any, and up to three decimals. */
    public static String clock(double ms, int decimals) {
        long rounded = Math.round(Math.max(0, ms));
        long seconds = rounded / 1000;
        String minutes =
                seconds < 3600 ? Long.toString(seconds / 60) : seconds / 3600 + ":" + padded(seconds / 60 % 60, 100);
        String fraction =
                decimals == 0 ? "" : "." + padded(rounded % 1000, 1000).substring(0, decimals);
        return minutes + ":" + padded(seconds % 60, 100) + fraction;
    }

    private static String padded(long value, int limit) {
        return Long.toString(limit + value).substring(1);
    }

    /** Empty for a number that is not known. */
    public static String whole(double value) {
        return Double.isNaN(value) ? "" : Long.toString(Math.round(value));
    }

    /** An offset from a shot's arrival. */
    public static String offset(double ms) {
        long rounded = Math.round(ms);
        return (rounded < 0 ? "−" : rounded > 0 ? "+" : "") + Math.abs(rounded) + " ms";
    }

    public static String speed(double times) {
        return BigDecimal.valueOf(times).stripTrailingZeros().toPlainString() + "×";
    }

    /** The outcome and where it landed; who was hit only if it is not the expected target. */
    public static String result(Verdict verdict, Trace trace, @Nullable String target) {
        String actor = verdict.actor();
        if (actor == null) {
            return verdict.outcome().label();
        }
        return "hit" + (actor.equals(target) ? "" : " " + trace.name(actor))
                + (verdict.hitbox() == null ? "" : " " + verdict.hitbox());
    }

    /** At most twelve characters. The end is kept, since that is where players of one name differ. */
    public static String shortName(String name) {
        String line = name.replace('\n', ' ');
        return line.codePointCount(0, line.length()) <= 12
                ? line
                : line.substring(0, line.offsetByCodePoints(0, 7)) + "…"
                        + line.substring(line.offsetByCodePoints(line.length(), -4));
    }
}
