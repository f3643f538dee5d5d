package dev.rewound.ui.inspector.format;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers and results as the inspector's labels show them. */
public final class Readouts {
    private Readouts() {}

    /** Empty for a number that is not known. */
    public static String whole(double value) {
        return Double.isNaN(value) ? "" : Long.toString(Math.round(value));
    }

    /** A number to six decimals, which hides only the noise of arithmetic. */
    public static String exact(double value) {
        return decimals(value, 6);
    }

    public static String exact(Vec3 point) {
        return coordinates(point, 6);
    }

    /** A point to the nearest millimetre or better, in the trace's own units. */
    public static String place(Trace trace, Vec3 point) {
        return coordinates(point, millimetreDecimals(trace));
    }

    /** A length in the trace's units to the nearest millimetre or better, and in metres if those differ. */
    public static String distance(Trace trace, double units) {
        double unitsPerMeter = trace.header().unitsPerMeter();
        String metres = decimals(units / unitsPerMeter, 3) + " m";
        return unitsPerMeter == 1 ? metres : decimals(units, millimetreDecimals(trace)) + " units (" + metres + ")";
    }

    private static int millimetreDecimals(Trace trace) {
        return (int) Math.max(0, Math.ceil(3 - Math.log10(trace.header().unitsPerMeter())));
    }

    private static String coordinates(Vec3 point, int decimals) {
        return decimals(point.x(), decimals) + ", " + decimals(point.y(), decimals) + ", "
                + decimals(point.z(), decimals);
    }

    private static String decimals(double value, int most) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(most, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(value);
    }

    /** With the team in brackets, if the actor has one. */
    public static String nameAndTeam(Trace trace, String actor) {
        String team = team(trace, actor);
        return Words.name(trace, actor) + (team == null ? "" : " (" + UserText.isolated(team) + ")");
    }

    public static @Nullable String team(Trace trace, @Nullable String actor) {
        PoseTrack track = trace.track(actor);
        return track == null ? null : track.actor().team();
    }

    /** An offset from a shot's arrival. */
    public static String offset(double ms) {
        long rounded = Math.round(ms);
        return (rounded < 0 ? "−" : rounded > 0 ? "+" : "") + Math.abs(rounded) + " ms";
    }

    public static String speed(double times) {
        return exact(times) + "×";
    }

    /** The outcome and where it landed; who was hit only if it is not the expected target. */
    public static String result(Verdict verdict, Trace trace, @Nullable String target) {
        String actor = verdict.actor();
        if (actor == null) {
            return verdict.outcome().label();
        }
        return "hit" + (actor.equals(target) ? "" : " " + Words.name(trace, actor))
                + (verdict.hitbox() == null ? "" : " " + UserText.isolated(verdict.hitbox()))
                + (verdict.more().isEmpty() ? "" : " + " + verdict.more().size() + " more");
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
