package dev.rewound.lobby;

import dev.rewound.recording.TraceFeed;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/** One connection of a member, and all that ends with it. On the lobby's thread. */
final class Line {
    final long openedMicros;
    long heardMicros;
    long roundTripMicros;
    long loadedGeneration;

    private final Visitor visitor;
    private final TraceFeed feed;

    Line(Visitor visitor, TraceFeed feed, long nowMicros) {
        this.visitor = visitor;
        this.feed = feed;
        openedMicros = nowMicros;
        heardMicros = nowMicros;
    }

    Visitor visitor() {
        return visitor;
    }

    TraceFeed feed() {
        return feed;
    }

    void send(ServerMessage message) {
        visitor.peer().send(message);
    }

    void end(@Nullable ServerMessage last) {
        feed.stop();
        visitor.end(last);
    }
}
