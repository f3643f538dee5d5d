package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.analysis.Minimum;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Works out the time that a shooter drew, where the shot does not say. */
final class DrawnTime {
    private static final double LONGEST_MS = 1000;
    private static final double STEP_MS = 20;
    private static final int HALVINGS = 7;

    /** The poses may be this far from the scene, since a client blends other snapshots than the server records. */
    private static final double FOUND_METRES = 0.1;

    /** A target may be in one place at several times. Of those, this cost prefers the one nearest to the guess. */
    private static final double METRES_PER_MS = 0.00002;

    private DrawnTime() {}

    /** Found from the client's scene, or else guessed from the ping and corrected by the clients' model. */
    static Moment of(ReviewedShot reviewed, ShotTimes times, double metre, GameModel client) {
        Moment guess = Rule.EXACT.moment(times, reviewed.trace().cadence());
        if (times.view() != null) {
            return guess;
        }
        Moment found = ofScene(reviewed, times.newestMs(), guess.timeMs(), metre);
        if (found != null) {
            return found;
        }
        ShotSetup claim = client.hypotheses().isEmpty() ? null : ShotSetup.of(reviewed, Side.CLIENT, GameModel.CORRECT);
        return claim == null ? guess : client.moment(claim);
    }

    /** When, in the second before the shot arrived, the actor nearest to the ray stood as in the client's scene. */
    private static @Nullable Moment ofScene(ReviewedShot reviewed, double arrivalMs, double guessMs, double metre) {
        LoggedScene seen = reviewed.shot().seen();
        Figure target = seen == null
                ? null
                : Clearance.nearestBody(seen.ray(), reviewed.judge().targets(seen).figures().stream());
        PoseTrack track = target == null ? null : reviewed.trace().track(target.actor());
        if (target == null || track == null) {
            return null;
        }
        DoubleUnaryOperator cost = timeMs -> {
            Figure posed = track.figure(Moment.at(timeMs));
            return posed == null
                    ? Double.POSITIVE_INFINITY
                    : Clearance.apart(target, posed) / metre + Math.abs(timeMs - guessMs) * METRES_PER_MS;
        };
        DoubleStream stepsMs = DoubleStream.iterate(0, ms -> ms <= LONGEST_MS, ms -> ms + STEP_MS);
        double bestMs = Minimum.among(cost, guessMs, stepsMs.map(backMs -> arrivalMs - backMs));
        for (int halvings = 1; halvings <= HALVINGS; halvings++) {
            double stepMs = Math.scalb(STEP_MS, -halvings);
            bestMs =
                    Minimum.among(cost, bestMs, DoubleStream.of(bestMs - stepMs, Math.min(arrivalMs, bestMs + stepMs)));
        }
        return cost.applyAsDouble(bestMs) < FOUND_METRES ? Moment.at(bestMs) : null;
    }
}
