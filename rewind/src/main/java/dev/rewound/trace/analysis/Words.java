package dev.rewound.trace.analysis;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Quantities and results as the sentences spell them. */
public final class Words {
    private Words() {}

    /** A length in the trace's units, as millimetres, centimetres or metres. */
    public static String length(Trace trace, double units) {
        double metres = units / trace.header().unitsPerMeter();
        if (metres < 0.0005) {
            return metres == 0 ? "0 mm" : "less than 1 mm";
        }
        if (metres < 0.0095) {
            return Math.round(metres * 1000) + " mm";
        }
        return metres < 0.995 ? Math.round(metres * 100) + " cm" : String.format(Locale.ROOT, "%.1f m", metres);
    }

    public static String ms(double ms) {
        return Math.round(ms) + " ms";
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in "1 shot" and "2,048 shots". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** As in "Amber's head", or "Amber". */
    public static String part(Trace trace, String actor, @Nullable String hitbox) {
        if (hitbox == null) {
            return trace.name(actor);
        }
        // Another game's names stay as its developer would search for them.
        return trace.name(actor) + "'s " + (trace.header().rule() == null ? hitbox : hitbox.replace('-', ' '));
    }

    /** As in "a hit on Amber's head", "a miss" and "blocked". */
    public static String result(Trace trace, Verdict verdict) {
        if (verdict.actor() != null) {
            return "a hit on " + part(trace, verdict.actor(), verdict.hitbox());
        }
        return switch (verdict.outcome()) {
            case MISS -> "a miss";
            default -> verdict.outcome().label();
        };
    }

    /** Why a shot was refused. Another game's reasons are given as they are. */
    public static String reason(@Nullable String reason) {
        return switch (reason == null ? "" : reason) {
            case "" -> "the server gave no reason";
            case "shooter-dead" -> "the shooter had already died when it arrived";
            case "match-over" -> "it arrived after the match had ended";
            case "view-too-old" -> "its view was older than the rewind window allows";
            case "view-in-future" -> "it named a view that was still in the future";
            case "view-went-back" -> "it named an earlier view than the shooter had already shown";
            case "view-never-sent" -> "it named snapshots that the server never sent";
            case "fire-too-fast" -> "it came faster than the weapon fires";
            case "input-too-fast" -> "the shooter's inputs came faster than time passes";
            case "replayed" -> "it repeated an earlier shot";
            default -> String.valueOf(reason);
        };
    }
}
