package dev.rewound.transport;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import io.grpc.Attributes;
import io.grpc.Grpc;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.ChannelHandlerContext;
import io.grpc.netty.shaded.io.netty.channel.ChannelInboundHandlerAdapter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Sees each socket as it is accepted, before TLS or HTTP/2 has cost anything, and closes those past the limits. gRPC
 * has no such limit, and no way to hang up on a client that will not read. Any thread may call it.
 */
final class Doorway extends ChannelInboundHandlerAdapter {
    private final int maxSockets;
    private final int maxSocketsPerNetwork;
    private final Map<List<SocketAddress>, Channel> open = new ConcurrentHashMap<>();
    private final Multiset<String> networks = ConcurrentHashMultiset.create();

    Doorway(int maxSockets, int maxSocketsPerNetwork) {
        this.maxSockets = maxSockets;
        this.maxSocketsPerNetwork = maxSocketsPerNetwork;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void channelRead(ChannelHandlerContext context, Object accepted) {
        Channel socket = (Channel) accepted;
        if (!(socket.remoteAddress() instanceof InetSocketAddress remote) || !hasRoomFor(remote.getAddress())) {
            socket.unsafe().closeForcibly();
            return;
        }
        String network = networkOf(remote.getAddress());
        List<SocketAddress> ends = Arrays.asList(remote, socket.localAddress());
        networks.add(network);
        open.put(ends, socket);
        context.fireChannelRead(socket);
        socket.closeFuture().addListener(closed -> {
            networks.remove(network);
            open.remove(ends, socket);
        });
    }

    private boolean hasRoomFor(InetAddress address) {
        return open.size() < maxSockets
                && (address.isLoopbackAddress() || networks.count(networkOf(address)) < maxSocketsPerNetwork);
    }

    /** One IPv6 customer has a whole /64 to choose from. */
    static String networkOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(8, bytes.length));
    }

    int sockets() {
        return open.size();
    }

    /** Closes the socket under a call, dropping whatever is queued for it. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void hangUp(Attributes call) {
        Channel socket = open.get(Arrays.asList(remoteOf(call), call.get(Grpc.TRANSPORT_ATTR_LOCAL_ADDR)));
        if (socket != null) {
            // From the head of the pipeline, since HTTP/2 would wait for its streams to finish.
            socket.eventLoop().execute(() -> socket.unsafe().close(socket.voidPromise()));
        }
    }

    static InetSocketAddress remoteOf(Attributes call) {
        return (InetSocketAddress) Objects.requireNonNull(call.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR));
    }
}
