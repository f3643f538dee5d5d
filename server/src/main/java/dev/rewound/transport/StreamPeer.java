package dev.rewound.transport;

import dev.rewound.match.Peer;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.ServerMessage;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;

/**
 * The sending half of a Play call. gRPC queues without limit for a client that does not read, so this counts what is
 * queued and ends the stream before it can harm anyone else. One thread at a time calls it.
 */
final class StreamPeer implements Peer {
    static final int MAX_BACKLOG_BYTES = 1 << 20;
    /** About what the buffers and promises around one queued message take. */
    private static final int QUEUED_MESSAGE_BYTES = 256;

    private static final ServerMessage TOO_FAR_BEHIND = ServerMessage.newBuilder()
            .setGoodbye(Refusals.of(Refusal.Reason.TOO_FAR_BEHIND))
            .build();

    private final ServerCall<?, ServerMessage> call;
    private final Runnable urgent;
    private final Runnable ended;
    private long backlogBytes;
    private boolean closed;

    /**
     * @param urgent run after a message that someone is timing
     * @param ended run once, when this end closes the stream
     */
    StreamPeer(ServerCall<?, ServerMessage> call, Runnable urgent, Runnable ended) {
        this.call = call;
        this.urgent = urgent;
        this.ended = ended;
    }

    @Override
    public void send(ServerMessage message) {
        if (closed) {
            return;
        }
        backlogBytes = call.isReady() ? 0 : backlogBytes + message.getSerializedSize() + QUEUED_MESSAGE_BYTES;
        if (backlogBytes > MAX_BACKLOG_BYTES) {
            call.sendMessage(TOO_FAR_BEHIND);
            close();
            return;
        }
        call.sendMessage(message);
        if (message.hasVerdict() || message.hasPong()) {
            urgent.run();
        }
    }

    @Override
    public boolean ready() {
        return !closed && call.isReady();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            call.close(Status.OK, new Metadata());
            ended.run();
        }
    }

    @Override
    public String address() {
        return Doorway.addressOf(call.getAttributes());
    }
}
