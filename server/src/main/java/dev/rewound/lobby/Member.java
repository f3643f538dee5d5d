package dev.rewound.lobby;

import com.google.protobuf.ByteString;
import dev.rewound.protocol.Limits;
import dev.rewound.v1.ServerMessage;
import org.jspecify.annotations.Nullable;

/** What only the server knows about a seat. It outlasts connections, and so do its limits. On the lobby's thread. */
final class Member {
    final Allowance requests = new Allowance(Limits.REQUESTS);
    final Allowance chat = new Allowance(Limits.CHAT);
    final Allowance traceRequests = new Allowance(Limits.TRACE_REQUESTS);
    final TwiceASecond pauses = new TwiceASecond();
    final TwiceASecond resumes = new TwiceASecond();
    final TwiceASecond labActions = new TwiceASecond();

    private final int id;
    private final boolean spectator;
    private Identity identity;
    private ByteString tokenDigest;
    private @Nullable Line line;
    private long droppedMicros;
    private @Nullable String owedNotice;

    Member(int id, boolean spectator, Identity identity, ByteString tokenDigest) {
        this.id = id;
        this.spectator = spectator;
        this.identity = identity;
        this.tokenDigest = tokenDigest;
    }

    int id() {
        return id;
    }

    boolean spectator() {
        return spectator;
    }

    Identity identity() {
        return identity;
    }

    ByteString tokenDigest() {
        return tokenDigest;
    }

    /** Null while the seat is held. */
    @Nullable
    Line line() {
        return line;
    }

    void connect(Line next, ByteString token) {
        line = next;
        tokenDigest = Secrets.digest(token);
        identity = new Identity(
                identity.keyDigest(), identity.nameKey(), next.visitor().origin());
    }

    void disconnect(@Nullable ServerMessage last, long nowMicros) {
        if (line != null) {
            line.end(last);
        }
        line = null;
        droppedMicros = nowMicros;
    }

    /** Holds the seat of a restored lobby, with something to tell the member when they are back. */
    void restored(String notice, long nowMicros) {
        droppedMicros = nowMicros;
        owedNotice = notice;
    }

    void sendOwedNotice() {
        if (owedNotice != null) {
            send(Messages.notice(owedNotice));
            owedNotice = null;
        }
    }

    void send(ServerMessage message) {
        if (line != null) {
            line.send(message);
        }
    }

    boolean absentFor(long silenceMicros, long nowMicros) {
        return line == null || nowMicros - line.heardMicros >= silenceMicros;
    }

    /** When the connection times out or, if there is none, the seat is given up. */
    long deadlineMicros() {
        return line == null ? droppedMicros + Limits.SEAT_HELD_MICROS : line.heardMicros + Limits.SILENCE_MICROS;
    }
}
