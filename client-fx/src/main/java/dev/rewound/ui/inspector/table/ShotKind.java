package dev.rewound.ui.inspector.table;

import static java.util.Objects.requireNonNullElse;

import dev.rewound.trace.Review;
import java.util.Locale;

/** What the table can be limited to. A shot passes if it is of any of the kinds that are ticked. */
public enum ShotKind {
    HIT,
    MISS,
    BLOCKED,
    REJECTED,
    UNJUDGED,
    NEVER_ARRIVED,
    UNCONFIRMED,
    BOOKMARKED;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', ' ');

    /** The server's outcome, or Rewound's where it gave none, unless there is something to know about the shot first. */
    public static ShotKind of(Review review) {
        if (review.neverArrived()) {
            return NEVER_ARRIVED;
        }
        if (review.unconfirmed()) {
            return UNCONFIRMED;
        }
        return review.unjudged()
                ? UNJUDGED
                : valueOf(requireNonNullElse(review.server(), review.verdict())
                        .outcome()
                        .name());
    }

    /** As in "never arrived". */
    @Override
    public String toString() {
        return label;
    }
}
