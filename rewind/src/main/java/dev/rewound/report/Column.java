package dev.rewound.report;

import com.google.common.math.LongMath;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field of a shot's row. Its value is a string, a boolean, a double, a list of hits, or null where it does not apply. */
record Column(String label, Function<Review, @Nullable Object> value) {
    static final List<Column> ALL = List.of(
            new Column("id", r -> r.shot().id()),
            new Column("shooter", r -> r.shot().shooter()),
            new Column("outcome", r -> r.verdict().outcome().label()),
            new Column("disputed", Review::disputed),
            new Column("actor", r -> r.verdict().actor()),
            new Column("hitbox", r -> r.verdict().hitbox()),
            new Column("distance", r -> r.verdict().distance()),
            new Column("reason", r -> r.verdict().reason()),
            new Column("rule", r -> r.rule().label()),
            new Column("receivedMs", r -> r.shot().timing().receivedMs()),
            new Column("pingMs", r -> r.shot().timing().pingMs()),
            new Column("rewindMs", Review::rewindMs),
            new Column("claimedOutcome", r -> outcome(r.client())),
            new Column("claimedActor", r -> actor(r.client())),
            new Column("claimedHitbox", r -> hitbox(r.client())),
            new Column("serverOutcome", r -> outcome(r.server())),
            new Column("serverActor", r -> actor(r.server())),
            new Column("serverHitbox", r -> hitbox(r.server())),
            new Column("weapon", r -> r.shot().weapon()),
            new Column("group", r -> r.shot().group()),
            new Column("compared", Review::compared),
            new Column("unconfirmed", r -> r.unconfirmed() ? true : null),
            new Column("neverArrived", r -> r.neverArrived() ? true : null),
            new Column(
                    "more",
                    r -> r.verdict().more().isEmpty() ? null : r.verdict().more()));

    /** The last field, which is the same for all of a match's rows. */
    static final String MATCH = "match";

    private static @Nullable String outcome(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.outcome().label();
    }

    private static @Nullable String actor(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.actor();
    }

    private static @Nullable String hitbox(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.hitbox();
    }

    /** With at most six decimals, three once it is as large as a Unix time, and no exponent. */
    static String decimal(double value) {
        int scale = Math.abs(value) < 1e8 ? 6 : Math.abs(value) < 1e15 ? 3 : 0;
        long digits = Math.round(value * LongMath.pow(10, scale));
        char[] text = new char[24];
        int at = text.length;
        for (long rest = Math.abs(digits); rest != 0 || scale >= 0; rest /= 10, scale--) {
            if (scale == 0 && at < text.length) {
                text[--at] = '.';
            }
            if (scale <= 0 || at < text.length || rest % 10 != 0) {
                text[--at] = (char) ('0' + rest % 10);
            }
        }
        if (digits < 0) {
            text[--at] = '-';
        }
        return new String(text, at, text.length - at);
    }
}
