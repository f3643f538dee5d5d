package dev.rewound.trace.analysis;

import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Trajectory.Leg;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Span;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the instant at which to show a shot whose targets move while it flies. */
final class Flight {
    private static final int SAMPLES = 32;
    private static final int NARROWINGS = 30;

    private Flight() {}

    /**
     * The scene as the shot first touches the target, or else as it passes nearest. A scene that does not move stays as it is.
     *
     * @param target null for anyone
     */
    static LoggedScene atClosest(Trace trace, ShotJudge judge, LoggedScene scene, @Nullable String target) {
        if (!scene.moving()) {
            return scene;
        }
        for (Impact impact : judge.impacts(scene)) {
            if (impact.contact() == Contact.HIT && (target == null || target.equals(impact.actor()))) {
                return judge.at(scene, impact.timeMs());
            }
        }
        PoseTrack track = trace.track(target);
        DoubleUnaryOperator gapAt = timeMs -> {
            Figure alone = track == null ? null : track.figure(Moment.at(timeMs));
            LoggedScene then = track == null
                    ? judge.at(scene, timeMs)
                    : new LoggedScene(
                            scene.trajectory(), alone == null ? List.of() : List.of(alone), scene.side(), timeMs);
            Approach approach = Approach.nearest(then, judge.bullet(), target);
            return approach == null ? Double.POSITIVE_INFINITY : approach.gap();
        };
        return judge.at(scene, closestMs(scene.trajectory().legs(), gapAt));
    }

    /** When the flight in a moving scene begins. */
    static double startMs(LoggedScene scene) {
        return scene.trajectory().path().get(0).viewMs();
    }

    /** Tries the path's corners and evenly spread times, and then ever nearer times on both sides of the best. */
    private static double closestMs(List<Leg> legs, DoubleUnaryOperator gapAt) {
        Span flight = new Span(legs.get(0).fromMs(), legs.get(legs.size() - 1).toMs());
        double bestMs =
                Minimum.among(gapAt, flight.fromMs(), legs.stream().skip(1).mapToDouble(Leg::fromMs));
        bestMs = Minimum.among(
                gapAt,
                bestMs,
                IntStream.rangeClosed(1, SAMPLES).mapToDouble(i -> flight.fromMs() + flight.lengthMs() * i / SAMPLES));
        double stepMs = flight.lengthMs() / SAMPLES;
        for (int i = 0; i < NARROWINGS; i++) {
            stepMs *= 0.7;
            bestMs = Minimum.among(
                    gapAt,
                    bestMs,
                    DoubleStream.of(bestMs - stepMs, bestMs + stepMs).filter(flight::contains));
        }
        return bestMs;
    }
}
