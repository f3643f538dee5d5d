package dev.rewound.transport;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.datagram.DatagramPath;
import dev.rewound.loop.Loops;
import dev.rewound.protocol.Limits;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.netty.shaded.io.netty.channel.ServerChannel;

/** Where gRPC's defaults, made for trusted callers and large messages, do not suit a game server on the internet. */
final class GrpcSettings {

    private static final int CALLS_PER_SOCKET = 4;
    private static final int WINDOW_BYTES = 128 * 1024;

    private GrpcSettings() {}

    static NettyServerBuilder builder(ServerOptions options, Loops loops, SocketLimiter socketLimiter) {
        ServerIdentity identity = options.identity();
        NettyServerBuilder builder = NettyServerBuilder.forAddress(options.bind());
        return (identity == null ? builder : builder.sslContext(identity.context()))
                .bossEventLoopGroup(loops)
                .workerEventLoopGroup(loops)
                .channelFactory(() -> {
                    ServerChannel listening = Loops.newListeningSocket();
                    listening.pipeline().addLast(socketLimiter);
                    return listening;
                })
                .withChildOption(ChannelOption.TCP_NODELAY, true)
                .directExecutor()
                // A fixed window also stops the pings by which gRPC would size it.
                .flowControlWindow(WINDOW_BYTES)
                .maxInboundMessageSize(Limits.MESSAGE_BYTES + DatagramPath.ENVELOPE_BYTES)
                .maxInboundMetadataSize(4096)
                .maxConcurrentCallsPerConnection(CALLS_PER_SOCKET)
                .maxRstFramesPerWindow(50, 10)
                .handshakeTimeout(Limits.LOGIN_MICROS, MICROSECONDS)
                .maxConnectionIdle(Limits.LOGIN_MICROS, MICROSECONDS)
                .keepAliveTime(30, SECONDS)
                .keepAliveTimeout(10, SECONDS)
                .permitKeepAliveTime(10, SECONDS);
    }
}
