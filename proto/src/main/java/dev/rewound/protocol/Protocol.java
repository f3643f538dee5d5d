package dev.rewound.protocol;

import dev.rewound.v1.ClientMessage;

/** The protocol's version, and which of its messages belong to a game and not to the lobby. */
public final class Protocol {
    public static final int VERSION = 1;

    public static final long RESULTS_MICROS = 8_000_000;

    private Protocol() {}

    public static boolean forGame(ClientMessage message) {
        return message.hasInput() || message.hasData() || message.hasLab();
    }
}
