package dev.rewound.link;

import dev.rewound.time.Scheduler;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** Holds one direction's messages until they arrive. One thread at a time hands them in; the scheduler delivers. */
final class DelayLine {
    /** In place of the time of sending, for a caller that has no clock and does not ask when its message arrived. */
    static final long NOW = Long.MIN_VALUE;

    private final Scheduler scheduler;
    private final Supplier<Link> link;
    private final Direction direction;
    private final LinkPath route;
    private final Queue<Runnable> held = new ArrayDeque<>();
    private final AtomicInteger underWay = new AtomicInteger();

    DelayLine(Scheduler scheduler, Supplier<Link> link, Direction direction, LinkPath route) {
        this.scheduler = scheduler;
        this.link = link;
        this.direction = direction;
        this.route = route;
    }

    /** Carries something sent at a time, or at {@link #NOW}, and tells it when it arrived. */
    void carry(long sentMicros, LongConsumer delivery) {
        if (underWay.get() == 0 && link.get().equals(Link.NONE)) {
            delivery.accept(sentMicros);
        } else {
            underWay.incrementAndGet();
            scheduler.post(now -> hold(sentMicros == NOW ? now : sentMicros, delivery));
        }
    }

    /** The same for a datagram, which may arrive twice or never. */
    void carryDatagram(long sentMicros, LongConsumer delivery) {
        if (link.get().equals(Link.NONE)) {
            delivery.accept(sentMicros);
        } else {
            scheduler.post(now -> holdDatagram(sentMicros == NOW ? now : sentMicros, delivery));
        }
    }

    private void holdDatagram(long sentMicros, LongConsumer delivery) {
        for (long arrival : route.datagramArrivalsMicros(link.get(), direction, sentMicros)) {
            scheduler.postAt(arrival, now -> delivery.accept(arrival));
        }
    }

    private void hold(long sentMicros, LongConsumer delivery) {
        long arrival = route.arrivalMicros(link.get(), direction, sentMicros);
        held.add(() -> delivery.accept(arrival));
        // Schedulers differ in how they order overdue tasks, so each task delivers whichever message is oldest.
        scheduler.postAt(arrival, now -> {
            held.remove().run();
            underWay.decrementAndGet();
        });
    }
}
