package dev.rewound.trace.analysis;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Actor;
import dev.rewound.trace.Sample;
import dev.rewound.trace.Shot;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;

/** A game with a strafing target and jittery pings, whose server and clients rewind as a test tells them. */
final class MadeUpGame {
    /** A rewind is a function of the reported ping and of how far back the shooter really saw. */
    static final DoubleBinaryOperator HONEST = (pingMs, viewMs) -> viewMs;

    private static final List<Solid> BODY = List.of(
            new Solid("head", new Sphere(new Vec3(0, 1.7, 0), 0.15)),
            new Solid("torso", new Capsule(new Vec3(0, 0.4, 0), new Vec3(0, 1.3, 0), 0.25)));

    private final SplittableRandom random;
    private double lowestPingMs = 20;
    private double highestPingMs = 300;

    MadeUpGame(long seed) {
        this.random = new SplittableRandom(seed);
    }

    MadeUpGame everyPing(double ms) {
        lowestPingMs = ms;
        highestPingMs = ms;
        return this;
    }

    private static Vec3 target(double timeMs) {
        return new Vec3(4 * Math.sin(timeMs / 700), 0, 15 + 3 * Math.cos(timeMs / 1100));
    }

    Trace play(int shots, DoubleBinaryOperator server, DoubleBinaryOperator client) {
        TraceBuilder builder = new TraceBuilder();
        builder.actor(new Actor("target", "Tess", null, BODY, false));
        for (int timeMs = 0; timeMs < 30_000; timeMs += 50) {
            builder.pose("target", Sample.of(timeMs, new Pose(target(timeMs), Quat.IDENTITY, BODY), false, 0, 100));
        }
        Trace world = builder.build();
        for (int i = 0; i < shots; i++) {
            double receivedMs = random.nextDouble(2000, 29_000);
            double pingMs = lowestPingMs + random.nextDouble() * (highestPingMs - lowestPingMs);
            double viewMs = pingMs + 100 + random.nextDouble(-20, 20);
            Vec3 aim = target(receivedMs - viewMs)
                    .plus(new Vec3(random.nextGaussian() * 0.2, 1.3 + random.nextGaussian() * 0.3, 0));
            Ray ray =
                    new Ray(new Vec3(0, 1.5, 0), aim.minus(new Vec3(0, 1.5, 0)).unit(), 50);
            ShotTimes times = new ShotTimes(receivedMs, receivedMs, Moment.at(receivedMs - viewMs), null, pingMs, 100);
            ShotJudge engine = new ShotJudge(
                    world, Shot.of("", "shooter", ray.start(), ray.end(), times, Verdict.MISS, Verdict.MISS));
            builder.shot(Shot.of(
                    "s" + i,
                    "shooter",
                    ray.start(),
                    ray.end(),
                    times,
                    engine.verdict(Moment.at(receivedMs - client.applyAsDouble(pingMs, viewMs))),
                    engine.verdict(Moment.at(receivedMs - server.applyAsDouble(pingMs, viewMs)))));
        }
        return builder.build();
    }
}
