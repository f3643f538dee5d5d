package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Trace;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Quantities and results as the sentences spell them. */
public final class Words {
    private Words() {}

    /** A length in the trace's units, as millimetres, centimetres or metres. */
    public static String length(Trace trace, double units) {
        return metres(units / trace.header().unitsPerMeter());
    }

    public static String metres(double metres) {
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

    /** An actor's name, or else its id, for use in a line of text. */
    public static String name(Trace trace, String actor) {
        return UserText.isolated(trace.name(actor));
    }

    /** The same, but an actor who is known only by a number is "Actor 7", which cannot be read as a quantity. */
    public static String actor(Trace trace, String actor) {
        boolean numbered = trace.name(actor).equals(actor) && Longs.tryParse(actor) != null;
        return numbered ? "Actor " + actor : name(trace, actor);
    }

    /** As in "Amber's head", or "Amber". */
    public static String part(Trace trace, String actor, @Nullable String hitbox) {
        if (hitbox == null) {
            return actor(trace, actor);
        }
        // Another game's names stay as its developer would search for them.
        return actor(trace, actor) + "'s " + UserText.isolated(trace.ownMatch() ? hitbox.replace('-', ' ') : hitbox);
    }

    /** As in "a hit on Amber's head", "a miss" and "blocked". */
    public static String result(Trace trace, Verdict verdict) {
        if (verdict.actor() != null) {
            return verdict.hits().stream()
                    .map(hit -> part(trace, requireNonNull(hit.actor()), hit.hitbox()))
                    .collect(Collectors.joining(", then ", "a hit on ", ""));
        }
        return verdict.outcome() == Outcome.MISS ? "a miss" : verdict.outcome().label();
    }

    /** Why a shot was refused or not judged. Another game's reasons are given as they are. */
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
            case Reviewer.JUDGE_FALSE -> "its record says judge: false";
            case Reviewer.NO_RAY -> "it has no start and end, path or scene";
            case Reviewer.NO_TIME -> "it has no viewMs, and no shooter or receivedMs to rewind it by";
            case Reviewer.NO_POSES -> "nobody has a pose at its time";
            default -> UserText.isolated(String.valueOf(reason));
        };
    }
}
