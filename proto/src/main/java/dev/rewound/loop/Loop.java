package dev.rewound.loop;

import dev.rewound.time.Ticks;
import io.grpc.netty.shaded.io.netty.channel.IoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.IoHandlerFactory;
import io.grpc.netty.shaded.io.netty.channel.SingleThreadIoEventLoop;
import io.grpc.netty.shaded.io.netty.util.internal.ThreadExecutorMap;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * One thread that serves sockets and runs the rules, so that a message is read, judged and answered with no hand-off.
 *
 * <p>Waking a thread, with its caches cold, costs more than handling a datagram, and whatever is urgent also comes on a
 * stream. So a server's loop lets datagrams wake it only when no timer will do so soon, and otherwise reads them just before
 * its timers run. A busy one also runs its timers in batches. Neither ever delays a stream.
 */
public final class Loop extends SingleThreadIoEventLoop {
    /** A quarter of a tick, so that a match's snapshots are all late by the same amount and gain no jitter. */
    private static final long BUSY_TIMER_SPACING_MICROS = Ticks.dueMicros(1) / 4;

    private static final int SOCKETS_WHEN_BUSY = 100;
    private static final long LONGEST_DATAGRAM_WAIT_NANOS = 9_000_000;

    /** A timer this close may fall due before the loop looks for timers to run. */
    private static final long NEARLY_DUE_NANOS = 200_000;

    private final RealTime time;
    private final List<UdpSocket> polled = new ArrayList<>();

    Loop(IoEventLoopGroup parent, Executor executor, IoHandlerFactory io, long originNanos, boolean server) {
        super(parent, executor, io);
        this.time = new RealTime(
                this,
                this,
                originNanos,
                () -> server && sockets() >= SOCKETS_WHEN_BUSY ? BUSY_TIMER_SPACING_MICROS : 0);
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

    /** Reads this socket before timers run. On this loop only. */
    void poll(UdpSocket socket) {
        polled.add(socket);
    }

    @Override
    protected int runIo() {
        if (polled.isEmpty()) {
            return super.runIo();
        }
        boolean timerSoon = timerWithin(LONGEST_DATAGRAM_WAIT_NANOS);
        for (UdpSocket socket : polled) {
            socket.setWakesLoop(!timerSoon);
        }
        int events = super.runIo();
        if (timerWithin(NEARLY_DUE_NANOS)) {
            polled.forEach(UdpSocket::poll);
        }
        return events;
    }

    private boolean timerWithin(long nanos) {
        long untilNanos = nextScheduledTaskNano();
        return untilNanos >= 0 && untilNanos <= nanos;
    }
}
