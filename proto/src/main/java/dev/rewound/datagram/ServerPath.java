package dev.rewound.datagram;

import dev.rewound.v1.DatagramKeys;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The server's end of a path. A datagram's source address can be forged, so the server sends a new address only a
 * challenge, no longer than the datagram that it answers, until the client has echoed that challenge from there.
 */
public final class ServerPath extends DatagramPath {
    private static final long CHALLENGE_INTERVAL_MICROS = 50_000;

    private final BiConsumer<byte[], InetSocketAddress> socket;
    private final RandomGenerator random;
    private @Nullable InetSocketAddress proven;
    private @Nullable InetSocketAddress challenged;
    private long challenge;
    private long challengedMicros = LONG_AGO;

    /** @param random must be secure */
    public ServerPath(
            DatagramKeys keys, Owner owner, BiConsumer<byte[], InetSocketAddress> socket, RandomGenerator random) {
        super(DatagramCodec.forServer(keys), owner);
        this.socket = socket;
        this.random = random;
    }

    /** Takes a datagram that names this path's session. */
    public void receivedDatagram(byte[] datagram, InetSocketAddress from, long nowMicros) {
        receivedDatagram(datagram, echo -> prove(from, echo, datagram.length, nowMicros), nowMicros);
    }

    private boolean prove(InetSocketAddress from, @Nullable Long echo, int receivedBytes, long nowMicros) {
        if (echo != null && echo == challenge && from.equals(challenged)) {
            proven = from;
        }
        if (from.equals(proven)) {
            return true;
        }
        if (nowMicros - challengedMicros >= CHALLENGE_INTERVAL_MICROS) {
            challengedMicros = nowMicros;
            challenge = from.equals(challenged) ? challenge : random.nextLong();
            challenged = from;
            byte[] answer = seal(challenge, null, null, nowMicros);
            if (answer.length <= receivedBytes) {
                socket.accept(answer, from);
            }
        }
        return false;
    }

    @Override
    boolean hasAddress() {
        return proven != null;
    }

    @Override
    void transmit(byte[] datagram) {
        socket.accept(datagram, Objects.requireNonNull(proven));
    }

    /** A datagram wakes a client, so the copy on the stream, which costs more, is only worth sending under loss. */
    @Override
    boolean streamsUrgent(int lossPercent) {
        return lossPercent > 0;
    }

    @Override
    long probeIntervalMicros() {
        return Long.MAX_VALUE;
    }

    @Override
    @Nullable
    Long probeChallenge() {
        return null;
    }
}
