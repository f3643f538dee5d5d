package dev.rewound.sim;

import dev.rewound.link.Direction;
import dev.rewound.link.LinkPath;
import dev.rewound.time.ClockEstimator;
import dev.rewound.time.VirtualTime;
import java.util.SplittableRandom;

/**
 * One client pinging one server on virtual time: the real estimator, on its own schedule, through the real link model.
 * The client's clock has its own origin and drifts by up to 50 ppm.
 */
final class ClockTrial {
    private static final long SECOND = 1_000_000;
    private static final long MESSAGE_MICROS = SECOND / 30;

    private final ClockCase scenario;
    private final ClockErrors errors;
    private final VirtualTime time = new VirtualTime(0);
    private final ClockEstimator estimator = new ClockEstimator();
    private final ClockBaselines baselines = new ClockBaselines();
    private final LinkPath route;
    private final long serverOrigin;
    private final long localOrigin;
    private final double drift;
    private final Traffic inputs;
    private final Traffic snapshots;

    ClockTrial(ClockCase scenario, long seed, ClockErrors errors) {
        this.scenario = scenario;
        this.errors = errors;
        SplittableRandom random = new SplittableRandom(seed);
        route = new LinkPath(random.nextLong());
        serverOrigin = random.nextLong(1L << 43);
        localOrigin = random.nextLong(-(1L << 50), 1L << 50);
        drift = random.nextDouble(-50e-6, 50e-6);
        inputs = new Traffic(Direction.UP, random.nextLong(MESSAGE_MICROS));
        snapshots = new Traffic(Direction.DOWN, random.nextLong(MESSAGE_MICROS));
    }

    void run() {
        time.post(this::ping);
        for (int second = 1; second <= scenario.to(); second++) {
            time.advance(SECOND);
            if (estimator.hasSample()) {
                read(second >= scenario.from());
            }
        }
    }

    private void ping(long now) {
        long sent = local(now);
        time.postAt(
                inputs.arrivalBehind(now),
                answered -> time.postAt(snapshots.arrivalBehind(answered), back -> {
                    estimator.add(sent, serverOrigin + answered, local(back));
                    baselines.add(sent, serverOrigin + answered, local(back));
                }));
        time.postAt(now + Math.round((estimator.nextPingMicros(sent) - sent) / (1 + drift)), this::ping);
    }

    private void read(boolean counted) {
        long local = local(time.nowMicros());
        long truth = serverOrigin + time.nowMicros();
        long error = estimator.serverMicros(local) - truth;
        errors.checkBound(error, estimator.errorBoundMicros(local));
        if (counted) {
            errors.add(0, (double) error);
            double[] offsets = baselines.offsetsMicros();
            for (int i = 0; i < offsets.length; i++) {
                errors.add(i + 1, offsets[i] - (truth - local));
            }
        }
    }

    private long local(long now) {
        return localOrigin + now + Math.round(now * drift);
    }

    /** A match's 30 datagrams a second in one direction, which share the link's queue with the pings. */
    private final class Traffic {
        private final Direction direction;
        private long nextMicros;

        Traffic(Direction direction, long phaseMicros) {
            this.direction = direction;
            nextMicros = scenario.matchFrom() * SECOND + phaseMicros;
        }

        long arrivalBehind(long now) {
            for (; nextMicros <= now; nextMicros += MESSAGE_MICROS) {
                route.datagramArrivalsMicros(scenario.linkAt().apply(nextMicros), direction, nextMicros);
            }
            return route.arrivalMicros(scenario.linkAt().apply(now), direction, now);
        }
    }
}
