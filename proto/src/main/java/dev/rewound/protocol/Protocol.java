package dev.rewound.protocol;

import dev.rewound.snapshot.Frame;

/** The version and the pace of the stream. */
public final class Protocol {
    public static final int VERSION = 1;

    /** Travel is announced this long before everyone enters, so that each client can load ahead. */
    public static final long TRAVEL_LEAD_MICROS = Frame.LEAD_MICROS;

    public static final long RESULTS_MICROS = 8_000_000;

    private Protocol() {}
}
