package dev.rewound.lobby;

import dev.rewound.time.Scheduler;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;

/** Runs one lobby's tasks on a shared loop. It catches their exceptions, and runs none once the lobby has stopped. */
final class LobbyScheduler implements Scheduler {
    private final Scheduler loop;
    private final ObjLongConsumer<RuntimeException> onFault;
    private boolean stopped;

    LobbyScheduler(Scheduler loop, ObjLongConsumer<RuntimeException> onFault) {
        this.loop = loop;
        this.onFault = onFault;
    }

    @Override
    public void post(LongConsumer task) {
        loop.post(now -> run(task, now));
    }

    @Override
    public void postAt(long micros, LongConsumer task) {
        loop.postAt(micros, now -> run(task, now));
    }

    void run(LongConsumer task, long nowMicros) {
        if (!stopped) {
            try {
                task.accept(nowMicros);
            } catch (RuntimeException fault) {
                onFault.accept(fault, nowMicros);
            }
        }
    }

    boolean stopped() {
        return stopped;
    }

    /** False if it had already stopped. */
    boolean stop() {
        boolean running = !stopped;
        stopped = true;
        return running;
    }
}
