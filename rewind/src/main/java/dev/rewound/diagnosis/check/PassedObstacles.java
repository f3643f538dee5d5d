package dev.rewound.diagnosis.check;

import com.google.common.collect.Sets;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.scene.SidesScenes;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Level;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Obstacles that a trace has and the game's shots pass through, such as foliage or glass in an exported level. Left in, they
 * make a hit behind one look like a fault that would take the shot around it.
 */
public final class PassedObstacles {
    /** Fewer hits than this behind an obstacle may have grazed its edge. */
    private static final int FEWEST_HITS = 3;

    private PassedObstacles() {}

    /** Whether the shots show that the level has any. */
    public static boolean shownBy(ShotSample sample) {
        return sample.arrived()
                        .filter(shot -> explain(shot, shot.review().client())
                                || explain(shot, shot.review().server()))
                        .limit(FEWEST_HITS)
                        .count()
                == FEWEST_HITS;
    }

    /** Whether a result is a hit that Rewound would find too, if it were not for an obstacle in the way. */
    static boolean explain(ReviewedShot shot, @Nullable Verdict result) {
        boolean blocked = shot.review().verdict().outcome() == Outcome.BLOCKED;
        LoggedScene scene = blocked && isHit(result) ? SidesScenes.judged(shot) : null;
        return scene != null && !Review.differ(result, removedFrom(shot).judge().verdict(scene));
    }

    /** The shot in a level without the obstacles that lie on the ray of a side that hit. */
    public static ReviewedShot removedFrom(ReviewedShot shot) {
        Level level = shot.judge().level();
        Set<Solid> passed = Sets.newIdentityHashSet();
        double radius = shot.shot().radius();
        for (Side side : Side.values()) {
            Trajectory trajectory = shot.shot().sceneTrajectory(side);
            if (trajectory != null && isHit(shot.review().result(side))) {
                for (Trajectory.Leg leg : trajectory.legs()) {
                    passed.addAll(level.touched(leg.ray(), radius));
                }
            }
        }
        return passed.isEmpty()
                ? shot
                : shot.with(
                        shot.judge().bullet(),
                        (ray, swept) -> level.along(ray, swept).stream()
                                .filter(obstacle -> !passed.contains(obstacle))
                                .toList());
    }

    private static boolean isHit(@Nullable Verdict result) {
        return result != null && result.actor() != null;
    }
}
