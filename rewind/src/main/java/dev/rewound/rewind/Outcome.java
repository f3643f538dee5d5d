package dev.rewound.rewind;

import java.util.Locale;

public enum Outcome {
    HIT,
    MISS,
    BLOCKED,
    REJECTED;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** The word used in traces, reports and event lines. */
    public String label() {
        return label;
    }
}
