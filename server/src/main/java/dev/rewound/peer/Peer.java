package dev.rewound.peer;

import dev.rewound.game.Delivery;
import dev.rewound.v1.ServerMessage;

/** The server's end of one client's stream. One thread at a time calls it. */
public interface Peer {
    /** Queues a message. After the stream has ended it does nothing. */
    void send(ServerMessage message, Delivery delivery);

    default void send(ServerMessage message) {
        send(message, Delivery.RELIABLE);
    }

    /** Whether the client keeps up, so that bulk data such as a trace may be sent. */
    boolean ready();

    /** Ends the stream after what was sent. */
    void close();

    /** The client's IP address, for bans and limits. */
    String address();
}
