package dev.rewound.game;

import dev.rewound.v1.ServerMessage;

/** One connection of a player, as a match sees it. For the lobby's thread. */
public interface PlayerConnection {
    int seat();

    /** As the client reports it, so a game should limit how far it believes this. */
    long roundTripMicros();

    /** Whether the client keeps up with what it is sent. */
    boolean ready();

    /** Sends a message begun by {@link MatchContext#message}. After the connection has ended it does nothing. */
    void send(ServerMessage message, Delivery delivery);
}
