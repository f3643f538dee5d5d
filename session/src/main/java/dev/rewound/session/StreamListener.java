package dev.rewound.session;

import dev.rewound.v1.ServerMessage;

/** Hears one stream, in order, on any thread. */
public interface StreamListener {
    /**
     * The connection is made, so a message sent now leaves at once. The session logs in only then: the login carries
     * the first ping, and a handshake inside that round trip would make the first frame's timers wrong.
     */
    default void opened() {}

    /** A message, with the local time at which it came off the wire. */
    void received(ServerMessage message, long localMicros);

    /** Anything that came by UDP, with the local time at which it did. It may come at any time, even after the end. */
    default void receivedDatagram(byte[] datagram, long localMicros) {}

    /** The last call, made once however the stream ends. */
    void closed(Failure failure);
}
