package dev.rewound.protocol;

import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;

/** The protocol's version, and which of its messages belong to a game and not to the lobby. */
public final class Protocol {
    public static final int VERSION = 1;

    public static final long RESULTS_MICROS = 8_000_000;

    private Protocol() {}

    /** Besides {@code data} these are the arena's typed fields, which were released. All are passed on alike, unread. */
    public static boolean forGame(ClientMessage message) {
        return message.hasInput() || message.hasData() || message.hasLab();
    }

    public static boolean forGame(ServerMessage message) {
        return switch (message.getKindCase()) {
            case DATA, SNAPSHOT, VERDICT, DAMAGE, PLACEMENT, LAB, KILLED_BY -> true;
            default -> false;
        };
    }
}
