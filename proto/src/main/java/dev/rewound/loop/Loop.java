package dev.rewound.loop;

import io.grpc.netty.shaded.io.netty.channel.IoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.IoHandlerFactory;
import io.grpc.netty.shaded.io.netty.channel.SingleThreadIoEventLoop;
import io.grpc.netty.shaded.io.netty.util.internal.ThreadExecutorMap;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One thread that serves sockets and runs the rules, so that a message is read, judged and answered with no hand-off.
 *
 * <p>Waking a thread costs more than handling a small message. So a busy loop wakes on a beat and takes all that has
 * arrived, while a quiet one wakes for each message and an idle one sleeps.
 *
 * <p>The beat delays a ping on its way up only, and under jitter a client cannot tell that from the clocks' offset. So
 * while a client is setting its clock the beat is a short one.
 */
public final class Loop extends SingleThreadIoEventLoop {
    static final long SHORT_BEAT_NANOS = 1_000_000;

    private static final long LOAD_WINDOW_NANOS = 100_000_000;
    /** A beat pays once it gathers this many events. */
    private static final int EVENTS_PER_BEAT = 3;

    private final RealTime time;
    private final long beatNanos;
    private volatile @Nullable Thread dozing;
    private long polledNanos = System.nanoTime();
    private long windowStartNanos = polledNanos;
    private long windowEvents;
    private boolean busy;
    private long shortBeatUntilNanos = polledNanos;

    Loop(IoEventLoopGroup parent, Executor executor, IoHandlerFactory io, long originNanos, long beatNanos) {
        super(parent, executor, io);
        this.time = new RealTime(this, this, originNanos);
        this.beatNanos = beatNanos;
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

    /** Cuts the wait for the beat short, so that what crosses between loops waits for one beat and not for three. */
    public void hurry() {
        LockSupport.unpark(dozing);
    }

    /** Keeps to the short beat for this long. On this loop only. */
    public void listenClosely(long micros) {
        shortBeatUntilNanos = polledNanos + micros * 1000;
    }

    @Override
    protected int runIo() {
        if (busy) {
            dozing = Thread.currentThread();
            if (!hasTasks()) {
                LockSupport.parkNanos(polledNanos
                        + (polledNanos - shortBeatUntilNanos < 0 ? SHORT_BEAT_NANOS : beatNanos)
                        - System.nanoTime());
            }
            dozing = null;
        }
        polledNanos = System.nanoTime();
        long windowNanos = polledNanos - windowStartNanos;
        if (windowNanos >= LOAD_WINDOW_NANOS) {
            busy = windowEvents * beatNanos >= EVENTS_PER_BEAT * windowNanos;
            windowStartNanos = polledNanos;
            windowEvents = 0;
        }
        int events = super.runIo();
        windowEvents += events;
        return events;
    }
}
