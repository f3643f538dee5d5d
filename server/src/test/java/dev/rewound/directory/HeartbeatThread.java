package dev.rewound.directory;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A directory's thread, on which a test can run the heartbeat out of turn. */
final class HeartbeatThread extends ScheduledThreadPoolExecutor {
    private Runnable heartbeat;

    HeartbeatThread() {
        super(1);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long first, long delay, TimeUnit unit) {
        heartbeat = task;
        return super.scheduleWithFixedDelay(task, first, delay, unit);
    }

    /** Runs one after all that was asked before it, and waits for it. */
    void beatNow() {
        Futures.getUnchecked(submit(heartbeat));
    }

    /** Stops without telling the directory, as a killed process does. */
    void halt() {
        MoreExecutors.shutdownAndAwaitTermination(this, Duration.ofMinutes(1));
    }
}
