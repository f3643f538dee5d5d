package dev.rewound.lobby.member;

import dev.rewound.peer.ClientStream;
import dev.rewound.recording.TraceFeed;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/** One connection of a member, and all that ends with it. On the lobby's thread. */
public final class MemberConnection {
    public final long openedMicros;
    public long heardMicros;
    public long roundTripMicros;
    public long loadedGeneration;

    private final ClientStream visitor;
    private final TraceFeed feed;

    public MemberConnection(ClientStream visitor, TraceFeed feed, long nowMicros) {
        this.visitor = visitor;
        this.feed = feed;
        openedMicros = nowMicros;
        heardMicros = nowMicros;
    }

    public ClientStream visitor() {
        return visitor;
    }

    public TraceFeed feed() {
        return feed;
    }

    public void send(ServerMessage message) {
        visitor.peer().send(message);
    }

    void end(@Nullable ServerMessage last) {
        feed.stop();
        visitor.end(last);
    }
}
