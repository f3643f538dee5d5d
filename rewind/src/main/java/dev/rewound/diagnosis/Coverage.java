package dev.rewound.diagnosis;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.trace.Review;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What kinds of shot a playtest has, which says whether it could have shown a fault.
 *
 * @param shots a sample
 */
record Coverage(int compared, int disputed, List<Kept> shots) {
    /**
     * @param weight how many shots it stands for
     */
    record Kept(ReviewedShot shot, double weight) {}

    static Coverage of(ShotSample sample) {
        List<Kept> shots = Stream.of(sample.disputed(), sample.agreed(), sample.unconfirmed(), sample.neverArrived())
                .flatMap(kind -> kind.shots().stream().map(shot -> new Kept(shot, kind.weight())))
                .toList();
        return new Coverage(sample.compared(), sample.allDisputed(), shots);
    }

    double shotsThatCouldShow(Finding finding) {
        return shots.stream()
                .filter(kept -> inside(finding.only(), kept.shot) && logsEnough(finding.cause(), kept.shot.review()))
                .mapToDouble(Kept::weight)
                .sum();
    }

    /** Only weapons and players carry over from one playtest to another. */
    private static boolean inside(@Nullable Limit limit, ReviewedShot shot) {
        return limit == null
                || switch (limit.kind()) {
                    case WEAPON, SHOOTER, TARGET -> limit.allowsWithTarget(ShotLabels.of(shot));
                    case HITBOX, MATCH, AFTER, BEFORE -> true;
                };
    }

    private static boolean logsEnough(Cause cause, Review review) {
        return switch (cause) {
            case NEVER_ARRIVED, CLIENT_VIEW -> review.client() != null;
            case TRACE_INCOMPLETE -> review.client() != null && review.server() != null;
            case SCENE_NOT_TESTED ->
                review.shot().rewound() != null && review.shot().recorded() != null;
            default -> review.server() != null;
        };
    }
}
