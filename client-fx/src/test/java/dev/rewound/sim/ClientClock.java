package dev.rewound.sim;

import dev.rewound.time.Scheduler;
import dev.rewound.time.VirtualTime;
import java.util.function.LongConsumer;

/** A client's thread on virtual time, with a clock that has its own origin and rate. */
public final class ClientClock implements Scheduler {
    private final VirtualTime time;
    private final long originMicros;
    private final double drift;
    private long pausedUntilMicros = Long.MIN_VALUE;

    ClientClock(VirtualTime time, long originMicros, double drift) {
        this.time = time;
        this.originMicros = originMicros;
        this.drift = drift;
    }

    public long nowMicros() {
        return local(time.nowMicros());
    }

    /** Runs nothing for a while, as under a debugger. The clock goes on. */
    public void pause(long micros) {
        pausedUntilMicros = Math.max(pausedUntilMicros, time.nowMicros() + micros);
    }

    /** The same clock on a thread that is never paused, as the network is not. */
    ClientClock twin() {
        return new ClientClock(time, originMicros, drift);
    }

    @Override
    public void post(LongConsumer task) {
        time.post(now -> run(task));
    }

    @Override
    public void postAt(long micros, LongConsumer task) {
        long at = (long) ((micros - originMicros) / (1 + drift)) - 2;
        while (local(at) < micros) {
            at++;
        }
        time.postAt(at, now -> run(task));
    }

    private void run(LongConsumer task) {
        if (time.nowMicros() < pausedUntilMicros) {
            time.postAt(pausedUntilMicros, now -> run(task));
        } else {
            task.accept(nowMicros());
        }
    }

    private long local(long trueMicros) {
        return originMicros + trueMicros + (long) Math.floor(trueMicros * drift);
    }
}
