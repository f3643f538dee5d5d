package dev.rewound.transport;

import dev.rewound.game.Delivery;
import dev.rewound.peer.Peer;
import dev.rewound.peer.ServerMessages;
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
    /** gRPC tells only whether its queue is below a threshold, so what lies below it goes uncounted. */
    private static final int UNCOUNTED_BYTES = 1024;

    private final ServerCall<?, ServerMessage> call;
    private final Runnable ended;
    private final Backlog backlog;
    private boolean closed;

    /** @param ended run once, when this end closes the stream */
    StreamPeer(ServerCall<?, ServerMessage> call, Backlog backlog, Runnable ended) {
        call.setOnReadyThreshold(UNCOUNTED_BYTES);
        call.sendHeaders(new Metadata());
        this.backlog = backlog;
        this.call = call;
        this.ended = ended;
    }

    @Override
    public void send(ServerMessage message, Delivery delivery) {
        if (closed) {
            return;
        }
        if (call.isReady()) {
            backlog.clear();
        } else if (!backlog.add(message.getSerializedSize())) {
            call.sendMessage(ServerMessages.goodbye(Refusal.Reason.TOO_FAR_BEHIND));
            close();
            return;
        }
        call.sendMessage(message);
    }

    @Override
    public boolean ready() {
        return !closed && (backlog.light() || call.isReady());
    }

    @Override
    public void close() {
        // A cancelled call is ending with a status of its own, which an OK from another loop could overtake.
        boolean open = !closed && !call.isCancelled();
        closed = true;
        if (open) {
            call.close(Status.OK, new Metadata());
            ended.run();
        }
    }

    @Override
    public String address() {
        return SocketLimiter.addressOf(call.getAttributes());
    }
}
