package dev.rewound.lobby.member;

import dev.rewound.game.Delivery;
import dev.rewound.game.PlayerConnection;
import dev.rewound.peer.ClientStream;
import dev.rewound.recording.TraceFeed;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/** One connection of a member, with the state that a new connection does not inherit. On the lobby's thread. */
public final class MemberConnection implements PlayerConnection {
    /** When it opened, or its member last changed role. The time allowed for loading runs from then. */
    public long loadingFromMicros;

    public long heardMicros;
    public long roundTripMicros;
    public long loadedGeneration;

    private final int seat;
    private final ClientStream stream;
    private final TraceFeed feed;

    public MemberConnection(int seat, ClientStream stream, TraceFeed feed, long nowMicros) {
        this.seat = seat;
        this.stream = stream;
        this.feed = feed;
        loadingFromMicros = nowMicros;
        heardMicros = nowMicros;
    }

    /** Takes it out of the loaded map, so that it enters as a new connection would. */
    public void loadAgain(long nowMicros) {
        loadedGeneration = 0;
        loadingFromMicros = nowMicros;
    }

    public ClientStream stream() {
        return stream;
    }

    public TraceFeed feed() {
        return feed;
    }

    public void send(ServerMessage message) {
        stream.peer().send(message);
    }

    @Override
    public void send(ServerMessage message, Delivery delivery) {
        stream.peer().send(message, delivery);
    }

    @Override
    public int seat() {
        return seat;
    }

    @Override
    public long roundTripMicros() {
        return roundTripMicros;
    }

    @Override
    public boolean ready() {
        return stream.peer().ready();
    }

    void end(@Nullable ServerMessage last) {
        feed.stop();
        stream.end(last);
    }
}
