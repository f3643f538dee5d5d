package dev.rewound.rewind;

import java.util.Locale;

public enum Outcome {
    HIT,
    MISS,
    BLOCKED,
    REJECTED,
    /** The trace does not say enough to judge the shot. Only a review gives this, and never a server. */
    UNJUDGED;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** The word used in traces, reports and event lines. */
    public String label() {
        return label;
    }
}
