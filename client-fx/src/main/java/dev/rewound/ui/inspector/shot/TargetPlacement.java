package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.ui.inspector.format.Readouts;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shot's target as one side had it, in the stage's space.
 *
 * @param others those besides the target who take part in the shot: the further victims, and what blocked it
 * @param impacts all that the shot touches, in order
 * @param onRay where the shot first touches someone or the cover, or else comes closest to the target
 * @param gap for a miss, from the surface of the bullet to the nearest point of the nearest hitbox
 * @param result in a few words, such as "hit head" or "missed by 4 cm"
 */
public record TargetPlacement(
        Figure target,
        List<Figure> others,
        ShotPath path,
        Verdict verdict,
        List<Impact> impacts,
        Vec3 onRay,
        Ray gap,
        String result) {
    /** Null if there is no such scene, or the target is not in it. */
    static @Nullable TargetPlacement of(ShotStudy study, @Nullable LoggedScene scene, Set<String> involved) {
        Approach approach = scene == null ? null : study.approach(scene);
        if (scene == null || approach == null) {
            return null;
        }
        Trace trace = study.trace();
        Axes axes = Axes.of(trace.header());
        boolean unjudged = study.review().unjudged();
        List<Impact> impacts = unjudged ? List.of() : study.judge().impacts(scene);
        Verdict verdict = unjudged ? study.review().verdict() : Judge.verdict(impacts);
        Figure target = scene.figures().stream()
                .filter(figure -> figure.actor().equals(approach.actor()))
                .findFirst()
                .orElseThrow();
        List<Figure> others = scene.figures().stream()
                .filter(figure -> !figure.actor().equals(approach.actor()))
                .filter(figure -> involved.contains(figure.actor())
                        || impacts.stream().anyMatch(impact -> figure.actor().equals(impact.actor())))
                .map(axes::figure)
                .toList();
        ShotPath path = ShotPath.of(trace, study.review().shot(), scene.trajectory(), scene.side(), verdict);
        Ray across = Ray.between(axes.point(approach.onRay()), axes.point(approach.onHitbox()));
        return new TargetPlacement(
                axes.figure(target),
                others,
                path,
                verdict,
                impacts.stream().map(axes::impact).toList(),
                axes.point(impacts.isEmpty() ? approach.onRay() : impacts.get(0).position()),
                Ray.between(across.at(Math.min(path.radius(), across.length())), across.end()),
                result(study, verdict, impacts, approach));
    }

    private static String result(ShotStudy study, Verdict verdict, List<Impact> impacts, Approach approach) {
        if (verdict.outcome() == Outcome.MISS) {
            return approach.gap() == 0 ? "passed through" : "missed by " + Words.length(study.trace(), approach.gap());
        }
        String blocker = verdict.outcome() == Outcome.BLOCKED ? impacts.get(0).actor() : null;
        return blocker != null
                ? "blocked by "
                        + UserText.isolated(Readouts.shortName(study.trace().name(blocker)))
                : Readouts.result(verdict, study.trace(), study.target());
    }

    /** The target alone, with other words. */
    TargetPlacement withResult(String words) {
        return new TargetPlacement(target, List.of(), path, verdict, impacts, onRay, gap, words);
    }

    /** The middle of its highest hitbox. */
    public Vec3 head() {
        return Extents.head(target);
    }

    /** The straight part of the shot that matters here. */
    public Ray ray() {
        return path.legNear(onRay);
    }

    boolean coincides(TargetPlacement other) {
        return result.equals(other.result) && head().distanceTo(other.head()) < 0.001;
    }
}
