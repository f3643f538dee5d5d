package dev.rewound.session;

import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramSupport;

/** The client's end of one stream. One thread at a time calls it. */
public interface Connection {
    /** Queues a message. After the stream has ended it does nothing. */
    void send(ClientMessage message);

    /** Whether datagrams can go beside this stream, and whether they must be sealed. */
    default DatagramSupport datagramSupport() {
        return DatagramSupport.NO_DATAGRAMS;
    }

    /** Sends a datagram to the stream's host and port, where it may never arrive. */
    default void sendDatagram(byte[] datagram) {}

    /** Ends the stream after what was sent. */
    void close();
}
