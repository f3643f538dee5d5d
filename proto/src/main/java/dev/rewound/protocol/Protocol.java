package dev.rewound.protocol;

/** The version and the pace of the stream. */
public final class Protocol {
    public static final int VERSION = 1;

    public static final long RESULTS_MICROS = 8_000_000;

    private Protocol() {}
}
