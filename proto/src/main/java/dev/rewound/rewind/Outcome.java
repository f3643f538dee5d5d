package dev.rewound.rewind;

import java.util.Locale;

public enum Outcome {
    HIT,
    MISS,
    BLOCKED,
    REJECTED;

    /** The word used in traces, reports and event lines. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
