package dev.rewound.game;

import com.google.protobuf.MessageLite;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.World;

/** What a session gives a {@link GameClient} for one map on one connection. For the session's thread. */
public interface ClientContext {
    /** The map, and the server time at which everyone enters it. */
    World world();

    /** This player's seat. */
    int seat();

    /** The estimate of the server's time at a local time. */
    long serverMicros(long localMicros);

    /** Sends a message to this map's match. Put the game's own bytes in its {@code data}. */
    void send(ClientMessage.Builder message, Delivery delivery);

    /** Sends a protobuf message of the game's own as {@code data}. */
    default void sendData(MessageLite data, Delivery delivery) {
        send(ClientMessage.newBuilder().setData(data.toByteString()), delivery);
    }
}
