package dev.rewound.diagnosis.model;

import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Finds the time that a logged scene shows, by looking for its target's place among the poses. */
final class SceneTime {
    private static final double LONGEST_MS = 1000;
    private static final double STEP_MS = 20;
    private static final int HALVINGS = 7;

    /** The poses may be this far from the scene, since a client blends other snapshots than the server records. */
    private static final double FOUND_METRES = 0.1;

    /** A target may be in one place at several times. Of those, this cost prefers the one nearest to the guess. */
    private static final double METRES_PER_MS = 0.00002;

    private final PoseTrack track;
    private final Figure target;
    private final double guessMs;
    private final double metre;

    private SceneTime(PoseTrack track, Figure target, double guessMs, double metre) {
        this.track = track;
        this.target = target;
        this.guessMs = guessMs;
        this.metre = metre;
    }

    /** Null if the actor nearest to the ray was not there in the second before the shot arrived. */
    static @Nullable Moment of(Trace trace, LoggedScene scene, double arrivalMs, double guessMs, double metre) {
        Figure target = scene.figures().stream()
                .filter(figure -> !figure.cover() && !figure.hitboxes().isEmpty())
                .min(Comparator.comparingDouble(figure -> Clearance.between(scene.ray(), figure)))
                .orElse(null);
        PoseTrack track = target == null ? null : trace.track(target.actor());
        return target == null || track == null ? null : new SceneTime(track, target, guessMs, metre).before(arrivalMs);
    }

    private @Nullable Moment before(double arrivalMs) {
        double bestMs = guessMs;
        double least = cost(guessMs);
        for (double backMs = 0; backMs <= LONGEST_MS; backMs += STEP_MS) {
            double cost = cost(arrivalMs - backMs);
            if (cost < least) {
                least = cost;
                bestMs = arrivalMs - backMs;
            }
        }
        for (int halvings = 1; halvings <= HALVINGS; halvings++) {
            double stepMs = Math.scalb(STEP_MS, -halvings);
            for (double timeMs : new double[] {bestMs - stepMs, Math.min(arrivalMs, bestMs + stepMs)}) {
                double cost = cost(timeMs);
                if (cost < least) {
                    least = cost;
                    bestMs = timeMs;
                }
            }
        }
        return least < FOUND_METRES ? Moment.at(bestMs) : null;
    }

    private double cost(double timeMs) {
        Figure posed = track.figure(Moment.at(timeMs));
        return posed == null
                ? Double.POSITIVE_INFINITY
                : Clearance.apart(target.hitboxes(), posed.hitboxes()) / metre
                        + Math.abs(timeMs - guessMs) * METRES_PER_MS;
    }
}
