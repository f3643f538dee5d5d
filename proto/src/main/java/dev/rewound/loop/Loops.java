package dev.rewound.loop;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.time.Scheduler;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.IoEventLoop;
import io.grpc.netty.shaded.io.netty.channel.IoHandlerFactory;
import io.grpc.netty.shaded.io.netty.channel.MultiThreadIoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.ServerChannel;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioServerSocketChannel;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import io.grpc.netty.shaded.io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The event loops of a server or of a client, on one clock. */
public final class Loops extends MultiThreadIoEventLoopGroup {
    /** A loop is filled this far before the next starts, since players on one loop need no hand-off to their lobby. */
    private static final int SOCKETS_BEFORE_SPREADING = 512;

    static {
        LibraryDefaults.apply();
    }

    private final Loop first;
    private final int socketsBeforeSpreading;

    private Loops(String name, int count, int socketsBeforeSpreading, long originNanos, boolean server) {
        super(count, new DefaultThreadFactory(name, true), NioIoHandler.newFactory(), originNanos, server);
        this.first = (Loop) iterator().next();
        this.socketsBeforeSpreading = socketsBeforeSpreading;
    }

    /** Server time starts now. A number of loops that was asked for is used evenly; 0 uses cores as they are needed. */
    public static Loops forServer(int count) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Loops(
                "rewound-server",
                count > 0 ? count : Math.max(1, cores - 1),
                count > 0 ? 0 : SOCKETS_BEFORE_SPREADING,
                System.nanoTime(),
                true);
    }

    /** One loop on local time. */
    public static Loops forClient() {
        return new Loops("rewound-client", 1, 0, 0, false);
    }

    public static Class<? extends Channel> socketType() {
        return NioSocketChannel.class;
    }

    public static ServerChannel newListeningSocket() {
        return new NioServerSocketChannel();
    }

    /** The first loop's scheduler. */
    public RealTime home() {
        return first.time();
    }

    public Scheduler forNewLobby() {
        return leastLoaded().time();
    }

    /** Opens a server's UDP port on one address. The receiver is called on the first loop. */
    public UdpSocket listenUdp(
            InetSocketAddress address, UdpSocket.Traffic traffic, BiConsumer<byte[], InetSocketAddress> receiver)
            throws IOException {
        return UdpSocket.listen(first, address, traffic, receiver);
    }

    /** Opens a UDP socket from an address of this machine to a server. The receiver is called on the first loop. */
    public UdpSocket connectUdp(InetAddress local, InetSocketAddress server, Consumer<byte[]> receiver)
            throws IOException {
        return UdpSocket.connect(first, local, server, (datagram, from) -> receiver.accept(datagram));
    }

    /** Closes every socket and ends the threads. Not to be called on one of them. */
    public void stop() {
        shutdownGracefully(0, 2, SECONDS).awaitUninterruptibly(3, SECONDS);
    }

    @Override
    public IoEventLoop next() {
        return leastLoaded();
    }

    private Loop leastLoaded() {
        Loop leastLoaded = first;
        for (EventExecutor each : this) {
            Loop loop = (Loop) each;
            if (loop.sockets() < socketsBeforeSpreading) {
                return loop;
            }
            if (loop.sockets() < leastLoaded.sockets()) {
                leastLoaded = loop;
            }
        }
        return leastLoaded;
    }

    @Override
    protected IoEventLoop newChild(Executor executor, IoHandlerFactory io, Object... originAndServer) {
        return new Loop(this, executor, io, (Long) originAndServer[0], (Boolean) originAndServer[1]);
    }
}
