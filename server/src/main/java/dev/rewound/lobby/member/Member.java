package dev.rewound.lobby.member;

import com.google.protobuf.ByteString;
import dev.rewound.peer.ServerMessages;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RateLimit;
import dev.rewound.protocol.TwiceASecond;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/** What only the server knows about a seat. It outlasts connections, and so do its limits. On the lobby's thread. */
public final class Member {
    public final RateLimit requests = new RateLimit(Limits.REQUESTS);
    public final RateLimit chat = new RateLimit(Limits.CHAT);
    public final RateLimit traceRequests = new RateLimit(Limits.TRACE_REQUESTS);
    public final RateLimit switches = new RateLimit(Limits.SWITCHES);
    public final TwiceASecond pauses = new TwiceASecond();
    public final TwiceASecond resumes = new TwiceASecond();

    /** The number of the last score event that this member was sent, of those that a spectator delay withholds. */
    long scoresSent;

    private final int id;
    private final boolean joinedAsSpectator;
    private boolean spectator;
    private MemberIdentity identity;
    private ByteString tokenDigest;
    private @Nullable MemberConnection connection;
    private boolean hasPlayed;
    private boolean runsServer;
    private long droppedMicros;
    private @Nullable String owedNotice;

    Member(int id, boolean spectator, MemberIdentity identity, ByteString tokenDigest) {
        this.id = id;
        this.joinedAsSpectator = spectator;
        this.spectator = spectator;
        this.identity = identity;
        this.tokenDigest = tokenDigest;
    }

    public int id() {
        return id;
    }

    public boolean spectator() {
        return spectator;
    }

    public void setSpectator(boolean watches) {
        hasPlayed |= !spectator;
        spectator = watches;
    }

    /** Whether they have ever switched from playing. */
    public boolean hasPlayed() {
        return hasPlayed;
    }

    /** Whether a login in this role could be theirs. A restarted game does not know that they have switched. */
    public boolean hasHadRole(boolean asSpectator) {
        return asSpectator == spectator || asSpectator == joinedAsSpectator;
    }

    /** Whether the server runs inside this member's application, and so stops if they go. */
    public boolean runsServer() {
        return runsServer;
    }

    public void markAsRunningServer() {
        runsServer = true;
    }

    public MemberIdentity identity() {
        return identity;
    }

    public ByteString tokenDigest() {
        return tokenDigest;
    }

    /** Null while the seat is held. */
    public @Nullable MemberConnection connection() {
        return connection;
    }

    public void connect(MemberConnection next, ByteString token) {
        connection = next;
        tokenDigest = Secrets.digest(token);
        identity = new MemberIdentity(
                identity.keyDigest(), identity.nameKey(), next.stream().origin());
    }

    public void disconnect(@Nullable ServerMessage last, long nowMicros) {
        if (connection != null) {
            connection.end(last);
        }
        connection = null;
        droppedMicros = nowMicros;
    }

    /** Holds the seat of a restored lobby, with something to tell the member when they are back. */
    public void restored(String notice, long nowMicros) {
        droppedMicros = nowMicros;
        owedNotice = notice;
    }

    public void sendOwedNotice() {
        if (owedNotice != null) {
            send(ServerMessages.notice(owedNotice));
            owedNotice = null;
        }
    }

    public void send(ServerMessage message) {
        if (connection != null) {
            connection.send(message);
        }
    }

    public boolean absentFor(long silenceMicros, long nowMicros) {
        return connection == null || nowMicros - connection.heardMicros >= silenceMicros;
    }

    /** When the connection times out or, if there is none, the seat is given up. */
    long deadlineMicros() {
        return connection == null
                ? droppedMicros + Limits.SEAT_HELD_MICROS
                : connection.heardMicros + Limits.SILENCE_MICROS;
    }
}
