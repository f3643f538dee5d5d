package dev.rewound.dial;

import dev.rewound.loop.Loops;
import dev.rewound.loop.UdpSocket;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.session.Connection;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import io.grpc.Attributes;
import io.grpc.Grpc;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** A session's stream, and the UDP socket beside it. */
final class PlayCall extends Call<ClientMessage, ServerMessage> implements Connection {
    /** How long the server has to take the last messages and end the stream itself. */
    private static final long CLOSE_TIMEOUT_MICROS = 2_000_000;

    private final StreamListener listener;
    private final Loops loops;
    private @Nullable UdpSocket udp;
    private boolean udpClosed;
    private boolean opened;
    private boolean closing;

    PlayCall(Target target, Loops loops, StreamListener listener) {
        super(target, RewoundGrpc.getPlayMethod(), loops.home(), listener::closed);
        this.listener = listener;
        this.loops = loops;
    }

    @Override
    public void onReady() {
        if (!opened && !ended()) {
            opened = true;
            listener.opened();
        }
    }

    @Override
    public void onMessage(ServerMessage message) {
        if (!ended()) {
            listener.received(message, time.nowMicros());
        }
    }

    @Override
    public void send(ClientMessage message) {
        if (!message.hasBundle() && message.getSerializedSize() > Limits.MESSAGE_BYTES) {
            // The server would reset the stream, with no way to say why.
            Refusal why = Refusals.of(
                    Refusal.Reason.LIMIT,
                    "That is too long to send: a message can have at most " + Limits.MESSAGE_BYTES / 1024 + " KiB.");
            ServerMessage.Builder answer = ServerMessage.newBuilder();
            time.post(now -> onMessage((message.hasLogin() ? answer.setGoodbye(why) : answer.setRefused(why)).build()));
        } else if (!closing && !ended()) {
            write(() -> call.sendMessage(message));
        }
    }

    @Override
    public DatagramSupport datagramSupport() {
        return plaintext() ? DatagramSupport.UNSEALED : DatagramSupport.SEALED;
    }

    /** The socket opens on first use, between the same two addresses as the stream. */
    @Override
    public synchronized void sendDatagram(byte[] datagram) {
        if (udp == null && !udpClosed) {
            udp = openUdp();
        }
        if (udp != null) {
            udp.send(datagram);
        }
    }

    private @Nullable UdpSocket openUdp() {
        Attributes ends = call.getAttributes();
        try {
            return ends.get(Grpc.TRANSPORT_ATTR_LOCAL_ADDR) instanceof InetSocketAddress local
                            && ends.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR) instanceof InetSocketAddress server
                            && !server.isUnresolved()
                    ? loops.connectUdp(
                            local.getAddress(),
                            server,
                            datagram -> listener.receivedDatagram(datagram, time.nowMicros()))
                    : null;
        } catch (IOException | RejectedExecutionException noUdp) {
            // To the session this is a path on which every datagram is lost.
            return null;
        }
    }

    @Override
    void hangUp() {
        closeUdp();
        super.hangUp();
    }

    private synchronized void closeUdp() {
        udpClosed = true;
        if (udp != null) {
            udp.close();
        }
    }

    @Override
    public void close() {
        if (!closing) {
            closing = true;
            time.post(now -> end(Failure.LEFT));
            time.postAt(time.nowMicros() + CLOSE_TIMEOUT_MICROS, now -> hangUp());
            write(call::halfClose);
        }
    }

    private static void write(Runnable writing) {
        try {
            writing.run();
        } catch (RejectedExecutionException dialerClosed) {
            // A link model can hold a message back for longer than the dialer lives.
        }
    }
}
