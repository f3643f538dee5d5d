package dev.rewound.diagnosis;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.trace.Review;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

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
        Limit limit = finding.only();
        boolean byId = limit != null
                && EnumSet.of(Limit.Kind.WEAPON, Limit.Kind.SHOOTER, Limit.Kind.TARGET)
                        .contains(limit.kind());
        return shots.stream()
                .filter(kept -> limit == null
                        || !byId
                        || limit.allows(limit.kind(), ShotLabels.of(kept.shot).id(limit.kind())))
                .filter(kept -> logsEnough(finding.cause(), kept.shot.review()))
                .mapToDouble(Kept::weight)
                .sum();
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
