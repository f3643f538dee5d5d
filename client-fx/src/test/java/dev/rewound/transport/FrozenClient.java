package dev.rewound.transport;

import dev.rewound.address.Address;
import dev.rewound.protocol.Protocol;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.Login;
import dev.rewound.v1.Ping;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import javax.net.ssl.SSLException;

/** A client of a test's own TLS server that logs in and goes on talking, but never reads. */
public final class FrozenClient implements AutoCloseable {
    private final ManagedChannel channel;
    private final ClientCall<ClientMessage, ServerMessage> call;
    private boolean connected;

    public FrozenClient(Address lobby, boolean spectate) throws SSLException {
        channel = channelTo(lobby);
        call = channel.newCall(RewoundGrpc.getPlayMethod(), CallOptions.DEFAULT);
        call.start(new ClientCall.Listener<>() {}, new Metadata());
        send(ClientMessage.newBuilder()
                .setLogin(Login.newBuilder()
                        .setProtocol(Protocol.VERSION)
                        .setName("Frozen")
                        .setCode(lobby.code())
                        .setSpectate(spectate)));
        send(ClientMessage.newBuilder().setFollow(FollowTrace.getDefaultInstance()));
    }

    /** Trusts any certificate, and has a small window that is soon full. */
    static ManagedChannel channelTo(Address lobby) throws SSLException {
        return NettyChannelBuilder.forAddress(lobby.host(), lobby.port())
                .sslContext(GrpcSslContexts.forClient()
                        .trustManager(InsecureTrustManagerFactory.INSTANCE)
                        .build())
                .flowControlWindow(1024)
                .build();
    }

    public void send(ClientMessage.Builder message) {
        call.sendMessage(message.build());
    }

    /** Pings, so as not to be dropped for silence. False, and closed, once the server has hung up. */
    public boolean poke() {
        boolean up = channel.getState(false) == ConnectivityState.READY;
        if (connected && !up) {
            close();
            return false;
        }
        connected = up;
        send(ClientMessage.newBuilder().setPing(Ping.getDefaultInstance()));
        return true;
    }

    @Override
    public void close() {
        channel.shutdownNow();
    }
}
