package dev.rewound.loop;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.rewound.time.Scheduler;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.IoEventLoop;
import io.grpc.netty.shaded.io.netty.channel.IoHandlerFactory;
import io.grpc.netty.shaded.io.netty.channel.MultiThreadIoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.ServerChannel;
import io.grpc.netty.shaded.io.netty.channel.epoll.Epoll;
import io.grpc.netty.shaded.io.netty.channel.epoll.EpollIoHandler;
import io.grpc.netty.shaded.io.netty.channel.epoll.EpollServerSocketChannel;
import io.grpc.netty.shaded.io.netty.channel.epoll.EpollSocketChannel;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioServerSocketChannel;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import io.grpc.netty.shaded.io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.Executor;

/** The event loops of a server or of a client, on one clock: epoll where there is one, and NIO elsewhere. */
public final class Loops extends MultiThreadIoEventLoopGroup {
    /** A loop is filled this far before the next starts, since players on one loop need no hand-off to their lobby. */
    private static final int SOCKETS_BEFORE_SPREADING = 512;

    private static final long SERVER_BEAT_NANOS = 4_000_000;

    static {
        LibraryDefaults.quieten();
    }

    private final Loop first;
    private final int socketsBeforeSpreading;

    private Loops(String name, int count, int socketsBeforeSpreading, long originNanos, long beatNanos) {
        super(
                count,
                new DefaultThreadFactory(name, true),
                Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory(),
                originNanos,
                beatNanos);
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
                SERVER_BEAT_NANOS);
    }

    /** One loop on local time. */
    public static Loops forClient() {
        return new Loops("rewound-client", 1, 0, 0, Loop.SHORT_BEAT_NANOS);
    }

    public static Class<? extends Channel> socketType() {
        return Epoll.isAvailable() ? EpollSocketChannel.class : NioSocketChannel.class;
    }

    public static ServerChannel newListeningSocket() {
        return Epoll.isAvailable() ? new EpollServerSocketChannel() : new NioServerSocketChannel();
    }

    /** The first loop's scheduler. */
    public RealTime home() {
        return first.time();
    }

    public Scheduler forNewLobby() {
        return lightest().time();
    }

    /** Ends the wait for the beat of the loop that has this scheduler. */
    public void hurry(Scheduler scheduler) {
        for (EventExecutor each : this) {
            if (each instanceof Loop loop && loop.time().equals(scheduler)) {
                loop.hurry();
            }
        }
    }

    /** Closes every socket and ends the threads. Not to be called on one of them. */
    public void stop() {
        shutdownGracefully(0, 2, SECONDS).awaitUninterruptibly(3, SECONDS);
    }

    @Override
    public IoEventLoop next() {
        return lightest();
    }

    private Loop lightest() {
        Loop lightest = first;
        for (EventExecutor each : this) {
            Loop loop = (Loop) each;
            if (loop.sockets() < socketsBeforeSpreading) {
                return loop;
            }
            if (loop.sockets() < lightest.sockets()) {
                lightest = loop;
            }
        }
        return lightest;
    }

    @Override
    protected IoEventLoop newChild(Executor executor, IoHandlerFactory io, Object... originAndBeatNanos) {
        return new Loop(this, executor, io, (Long) originAndBeatNanos[0], (Long) originAndBeatNanos[1]);
    }
}
