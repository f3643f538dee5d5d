package dev.rewound.session;

import dev.rewound.v1.ServerMessage;

/** Hears one stream, in order, on any thread. */
public interface Inbox {
    /** A message, with the local time at which it came off the wire. */
    void received(ServerMessage message, long localMicros);

    /** The last call, made once however the stream ends. */
    void closed(Failure failure);
}
