package dev.rewound.datagram;

import dev.rewound.v1.DatagramKeys;
import java.util.function.Consumer;

/** The client's end of a path. It sends first, since a NAT lets in only answers, and it echoes the server's challenges. */
public final class ClientPath extends DatagramPath {
    private static final long PROBE_MICROS = 500_000;

    private final Consumer<byte[]> socket;

    /** @param keys must be {@link DatagramCodec#acceptable} */
    public ClientPath(DatagramKeys keys, Owner owner, Consumer<byte[]> socket) {
        super(DatagramCodec.forClient(keys), owner);
        this.socket = socket;
    }

    /** Takes anything that came to the socket. */
    public void receivedDatagram(byte[] datagram, long nowMicros) {
        receivedDatagram(
                datagram,
                challenge -> {
                    if (challenge != null) {
                        sendDatagram(challenge, null, SendQueue.ALL, nowMicros);
                    }
                    return true;
                },
                nowMicros);
    }

    @Override
    boolean hasAddress() {
        return true;
    }

    @Override
    void transmit(byte[] datagram) {
        socket.accept(datagram);
    }

    /** Only the stream is sure to wake a busy server. */
    @Override
    boolean streamsUrgent(int lossPercent) {
        return true;
    }

    @Override
    long probeIntervalMicros() {
        return PROBE_MICROS;
    }

    /** An empty echo makes a probe as long as the challenge that answers it. */
    @Override
    Long probeChallenge() {
        return 0L;
    }
}
