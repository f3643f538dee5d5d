package dev.rewound.ui.inspector.table;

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

    /** As in "never arrived". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
