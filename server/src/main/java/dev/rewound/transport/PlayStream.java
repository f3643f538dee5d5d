package dev.rewound.transport;

import dev.rewound.admission.LobbyServer;
import dev.rewound.loop.Loop;
import dev.rewound.loop.Loops;
import dev.rewound.loop.RealTime;
import dev.rewound.peer.ClientStream;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;
import io.grpc.ServerCall;

/** The receiving half of a Play call, on its socket's loop. */
final class PlayStream extends ServerCall.Listener<ClientMessage> {
    /** How long a client has to read the end of its stream. */
    private static final long FAREWELL_MICROS = 5_000_000;

    /** Pings this close together come from a client that is setting its clock. */
    private static final long QUICK_PING_MICROS = 100_000;

    private final Loop loop = Loop.current();
    private final Loops loops;
    private final ClientStream stream;
    private final Backlog backlog;
    private long lastPingClientMicros;
    private boolean over;

    PlayStream(
            ServerCall<ClientMessage, ServerMessage> call,
            LobbyServer lobbyServer,
            Loops loops,
            SocketLimiter socketLimiter,
            Backlog backlog) {
        this.loops = loops;
        this.backlog = backlog;
        // All at once: asking for each costs a task, and ClientStream limits the rate.
        call.request(Integer.MAX_VALUE);
        RealTime time = loop.time();
        stream = lobbyServer.connect(new StreamPeer(
                call,
                backlog,
                loop::hurry,
                () -> time.postAt(time.nowMicros() + FAREWELL_MICROS, now -> {
                    if (!over) {
                        socketLimiter.hangUp(call.getAttributes());
                    }
                })));
    }

    @Override
    public void onMessage(ClientMessage message) {
        if (message.hasPing()) {
            long sentMicros = message.getPing().getClientMicros();
            if (sentMicros - lastPingClientMicros < QUICK_PING_MICROS) {
                loop.listenClosely(2 * QUICK_PING_MICROS);
            }
            lastPingClientMicros = sentMicros;
        }
        Scheduler owner = stream.loop();
        if (owner.equals(loop.time())) {
            stream.received(message, loop.time().nowMicros());
            return;
        }
        stream.received(message);
        if (!message.hasInput() || message.getInput().hasTrigger()) {
            loops.hurry(owner);
        }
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
        stream.closed();
    }
}
