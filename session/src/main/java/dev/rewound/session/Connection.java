package dev.rewound.session;

import dev.rewound.v1.ClientMessage;

/** The client's end of one stream. One thread at a time calls it. */
public interface Connection {
    /** Queues a message. After the stream has ended it does nothing. */
    void send(ClientMessage message);

    /** Ends the stream after what was sent. */
    void close();
}
