package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.LoggedScene;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.format.Readouts;
import org.jspecify.annotations.Nullable;

/**
 * A shot's target as one side had it, in the stage's space.
 *
 * @param onRay where the ray enters the target or the cover, or else comes closest to the target
 * @param onTarget the same point for a hit; for a miss, the nearest point of the nearest hitbox
 * @param result in a few words, such as "hit head" or "missed by 4 cm"
 */
public record TargetPlacement(Figure target, Ray ray, Verdict verdict, Vec3 onRay, Vec3 onTarget, String result) {
    /** Null if there is no such scene, or the target is not in it. */
    static @Nullable TargetPlacement of(ShotStudy study, @Nullable LoggedScene scene) {
        Approach approach = scene == null ? null : study.approach(scene);
        if (scene == null || approach == null) {
            return null;
        }
        Trace trace = study.trace();
        Axes axes = Axes.of(trace.header());
        Verdict verdict = study.judge().verdict(scene);
        Figure target = scene.figures().stream()
                .filter(figure -> figure.actor().equals(approach.actor()))
                .findFirst()
                .orElseThrow();
        Vec3 onRay = verdict.distance() == null ? approach.onRay() : scene.ray().at(verdict.distance());
        String result = verdict.outcome() == Outcome.MISS
                ? "missed by " + Words.length(trace, approach.gap())
                : Readouts.result(verdict, trace, study.target());
        return new TargetPlacement(
                axes.figure(target),
                axes.ray(scene.ray()),
                verdict,
                axes.point(onRay),
                axes.point(approach.onHitbox()),
                result);
    }

    TargetPlacement withResult(String words) {
        return new TargetPlacement(target, ray, verdict, onRay, onTarget, words);
    }

    /** The middle of its highest hitbox. */
    public Vec3 head() {
        return Extents.head(target);
    }

    boolean coincides(TargetPlacement other) {
        return result.equals(other.result) && head().distanceTo(other.head()) < 0.001;
    }
}
