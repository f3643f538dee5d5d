package dev.rewound.transport;

import com.google.common.net.InetAddresses;
import dev.rewound.peer.ClientAddress;
import dev.rewound.protocol.Limits;
import io.grpc.Attributes;
import io.grpc.Grpc;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.ChannelHandlerContext;
import io.grpc.netty.shaded.io.netty.channel.ChannelInboundHandlerAdapter;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Sees each socket as it is accepted, before TLS or HTTP/2 has cost anything, and closes those past the limits. gRPC
 * has no such limit, and no way to disconnect a client that will not read. Any thread may call it.
 */
final class SocketLimiter extends ChannelInboundHandlerAdapter {
    /** Above the lobby server's limits on streams, so that a player meets those first and is told why. */
    private final ConnectionQuota quota = new ConnectionQuota(2 * Limits.STREAMS, 2 * Limits.STREAMS_PER_ADDRESS);

    private final Map<List<SocketAddress>, Channel> open = new ConcurrentHashMap<>();

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // addListener returns the future that it was called on.
    public void channelRead(ChannelHandlerContext context, Object accepted) {
        Channel socket = (Channel) accepted;
        SocketAddress remote = socket.remoteAddress();
        ClientAddress origin = remote == null ? null : ClientAddress.of(textOf(remote));
        if (origin == null || !quota.take(origin)) {
            socket.unsafe().closeForcibly();
            return;
        }
        List<SocketAddress> ends = Arrays.asList(remote, socket.localAddress());
        open.put(ends, socket);
        socket.closeFuture().addListener(closed -> {
            quota.release(origin);
            open.remove(ends, socket);
        });
        context.fireChannelRead(socket);
    }

    int sockets() {
        return open.size();
    }

    /** Closes the socket under a call, dropping whatever is queued for it. */
    void hangUp(Attributes call) {
        Channel socket = open.get(
                Arrays.asList(call.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR), call.get(Grpc.TRANSPORT_ATTR_LOCAL_ADDR)));
        if (socket != null) {
            // Beneath the pipeline, where HTTP/2 would wait for its streams to finish.
            socket.eventLoop().execute(() -> socket.unsafe().close(socket.voidPromise()));
        }
    }

    /** The IP address that a call comes from. */
    static String addressOf(Attributes call) {
        return textOf(Objects.requireNonNull(call.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR)));
    }

    private static String textOf(SocketAddress address) {
        return InetAddresses.toAddrString(((InetSocketAddress) address).getAddress());
    }
}
