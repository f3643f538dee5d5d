package dev.rewound.report;

import com.google.common.base.CaseFormat;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field of a shot's row. Its value is a string, a boolean, a double, a list of hits, or null where it does not apply. */
enum Column {
    ID,
    SHOOTER,
    OUTCOME,
    DISPUTED,
    ACTOR,
    HITBOX,
    DISTANCE,
    REASON,
    RULE,
    RECEIVED_MS,
    PING_MS,
    REWIND_MS,
    CLAIMED_OUTCOME,
    CLAIMED_ACTOR,
    CLAIMED_HITBOX,
    SERVER_OUTCOME,
    SERVER_ACTOR,
    SERVER_HITBOX,
    WEAPON,
    GROUP,
    COMPARED,
    UNCONFIRMED,
    NEVER_ARRIVED,
    MORE;

    static final List<Column> ALL = List.of(values());

    /** The last field, which is the same for all of a match's rows. */
    static final String MATCH = "match";

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());

    String label() {
        return label;
    }

    @Nullable
    Object value(Review review) {
        return switch (this) {
            case ID -> review.shot().id();
            case SHOOTER -> review.shot().shooter();
            case OUTCOME -> review.verdict().outcome().label();
            case DISPUTED -> review.disputed();
            case ACTOR -> review.verdict().actor();
            case HITBOX -> review.verdict().hitbox();
            case DISTANCE -> review.verdict().distance();
            case REASON -> review.verdict().reason();
            case RULE -> review.rule().label();
            case RECEIVED_MS -> review.shot().timing().receivedMs();
            case PING_MS -> review.shot().timing().pingMs();
            case REWIND_MS -> review.rewindMs();
            case CLAIMED_OUTCOME -> outcome(review.client());
            case CLAIMED_ACTOR -> actor(review.client());
            case CLAIMED_HITBOX -> hitbox(review.client());
            case SERVER_OUTCOME -> outcome(review.server());
            case SERVER_ACTOR -> actor(review.server());
            case SERVER_HITBOX -> hitbox(review.server());
            case WEAPON -> review.shot().weapon();
            case GROUP -> review.shot().group();
            case COMPARED -> review.compared();
            case UNCONFIRMED -> review.unconfirmed() ? true : null;
            case NEVER_ARRIVED -> review.neverArrived() ? true : null;
            case MORE ->
                review.verdict().more().isEmpty() ? null : review.verdict().more();
        };
    }

    private static @Nullable String outcome(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.outcome().label();
    }

    private static @Nullable String actor(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.actor();
    }

    private static @Nullable String hitbox(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.hitbox();
    }
}
