package dev.rewound.rewind;

import java.util.Locale;

/** What something in a shot's way does to it. */
public enum Contact {
    HIT,
    PASS,
    BLOCK;

    /** The word used in traces. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
