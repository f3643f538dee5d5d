package dev.rewound.loop;

import io.grpc.netty.shaded.io.netty.channel.IoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.IoHandlerFactory;
import io.grpc.netty.shaded.io.netty.channel.SingleThreadIoEventLoop;
import io.grpc.netty.shaded.io.netty.util.internal.ThreadExecutorMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One thread that serves sockets and runs the rules, so that a message is read, judged and answered with no hand-off.
 *
 * <p>Waking a thread costs more than handling a datagram, and whatever is urgent also comes on a stream. So a server's
 * loop lets datagrams wake it only when no timer will do so soon, and reads them whenever it wakes.
 */
public final class Loop extends SingleThreadIoEventLoop {
    private static final long LONGEST_DATAGRAM_WAIT_NANOS = 8_000_000;

    private final RealTime time;
    private @Nullable UdpSocket polled;

    Loop(IoEventLoopGroup parent, Executor executor, IoHandlerFactory io, long originNanos) {
        super(parent, executor, io);
        this.time = new RealTime(this, this, originNanos);
    }

    /** The loop that the caller is running on. */
    public static Loop current() {
        return (Loop) ThreadExecutorMap.currentExecutor();
    }

    public RealTime time() {
        return time;
    }

    int sockets() {
        return getNumOfRegisteredChannels();
    }

    /** Reads this socket whenever the loop wakes. On this loop only. */
    void poll(UdpSocket socket) {
        polled = socket;
    }

    @Override
    protected int runIo() {
        UdpSocket socket = polled;
        // With tasks waiting the loop does not sleep, and they may hold an answer that should leave first.
        if (socket == null || hasTasks()) {
            return super.runIo();
        }
        long untilTimerNanos = nextScheduledTaskNano();
        socket.setWakesLoop(untilTimerNanos < 0 || untilTimerNanos > LONGEST_DATAGRAM_WAIT_NANOS);
        int events = super.runIo();
        socket.read();
        return events;
    }
}
