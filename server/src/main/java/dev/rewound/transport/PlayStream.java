package dev.rewound.transport;

import dev.rewound.admission.LobbyServer;
import dev.rewound.loop.Loop;
import dev.rewound.loop.RealTime;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.DatagramPeer;
import dev.rewound.peer.DatagramRouter;
import dev.rewound.protocol.Limits;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;
import io.grpc.Grpc;
import io.grpc.ServerCall;
import io.grpc.Status;
import java.net.InetSocketAddress;
import java.util.Objects;

/** The receiving half of a Play call, on its socket's loop. */
final class PlayStream extends ServerCall.Listener<ClientMessage> {
    /** How long a client has to read the end of its stream. */
    private static final long CLOSE_TIMEOUT_MICROS = 5_000_000;

    private final DatagramPeer peer;
    private final ClientStream stream;
    private final Backlog backlog;
    private boolean over;

    PlayStream(
            ServerCall<ClientMessage, ServerMessage> call,
            LobbyServer lobbyServer,
            DatagramRouter datagrams,
            UdpPort udp,
            SocketLimiter socketLimiter,
            Backlog backlog) {
        this.backlog = backlog;
        // All at once: asking for each costs a task, and ClientStream limits the rate.
        call.request(Integer.MAX_VALUE);
        RealTime time = Loop.current().time();
        var sender = new StreamPeer(
                call,
                backlog,
                () -> time.postAt(time.nowMicros() + CLOSE_TIMEOUT_MICROS, now -> {
                    if (!over) {
                        socketLimiter.hangUp(call.getAttributes());
                    }
                }));
        var local =
                (InetSocketAddress) Objects.requireNonNull(call.getAttributes().get(Grpc.TRANSPORT_ATTR_LOCAL_ADDR));
        peer = new DatagramPeer(sender, datagrams, udp.senderAt(local), this::received, time, time::nowMicros);
        stream = lobbyServer.connect(peer);
    }

    @Override
    public void onMessage(ClientMessage message) {
        // gRPC's own limit is a little higher, to leave room for a bundle around the longest message.
        if (!message.hasBundle() && message.getSerializedSize() > Limits.MESSAGE_BYTES) {
            throw Status.RESOURCE_EXHAUSTED
                    .withDescription("The message is too long.")
                    .asRuntimeException();
        }
        peer.receivedOnStream(message);
    }

    private void received(ClientMessage message, Scheduler loop, long nowMicros) {
        stream.received(message, loop, nowMicros);
    }

    @Override
    public void onReady() {
        backlog.clear();
    }

    @Override
    public void onHalfClose() {
        stream.closed();
    }

    @Override
    public void onCancel() {
        onComplete();
    }

    @Override
    public void onComplete() {
        over = true;
        backlog.release();
        peer.streamEnded();
        stream.closed();
    }
}
