package dev.rewound.diagnosis.check;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.SymptomLimit;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Shot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A server whose verdicts contradict the scenes that it logged. */
public final class SceneNotTested {
    /** A result that is nearer than this to the one that a scene gives may differ by rounding or noise. */
    static final double CLEAR_METRES = 0.015;

    /** Without client results, fewer contradictions than this may come from something that the trace leaves out. */
    private static final int FEWEST_WITHOUT_CLIENT = 4;

    private static final int HITS_PER_VOIDED_HIT = 10;

    private SceneNotTested() {}

    public static Optional<DraftFinding> find(ShotSample sample) {
        List<ReviewedShot> clear = sample.disputed().shots().stream()
                .filter(shot -> contradicts(shot) && depth(shot) > CLEAR_METRES)
                .toList();
        long lostHits = clear.stream()
                .filter(shot -> requireNonNull(shot.review().server()).actor() == null)
                .count();
        boolean serverOnly = clear.stream().allMatch(shot -> shot.review().client() == null);
        boolean levelKnown = clear.stream().anyMatch(ReviewedShot::levelKnown);
        // What the trace leaves out, such as a wall or a radius, also shows where both sides agree.
        boolean traceAtFault = clear.size() * sample.disputed().weight()
                <= sample.unconfirmed().total() / 2.0;
        // Misplaced hitboxes would also give hits away. If a few hits are only lost, a game rule may have voided them.
        long seenHits = sample.arrived()
                .filter(shot -> shot.review().verdict().actor() != null)
                .count();
        boolean voided = lostHits == clear.size() && lostHits * HITS_PER_VOIDED_HIT < seenHits;
        // One or two odd verdicts among many scenes show no pattern.
        boolean stray = clear.size() < FEWEST_WITHOUT_CLIENT && clear.size() * HITS_PER_VOIDED_HIT < sample.compared();
        // Without client results, errors that all go one way may be a radius or a wall that the trace leaves out.
        boolean oneWay = lostHits == 0 || (lostHits == clear.size() && !levelKnown);
        if (traceAtFault || voided || stray || (serverOnly && (clear.size() < FEWEST_WITHOUT_CLIENT || oneWay))) {
            return Optional.empty();
        }
        Map<Boolean, List<ShotLabels>> split = sample.arrived()
                .filter(shot -> shot.shot().rewound() != null && !shot.review().unconfirmed())
                .collect(Collectors.partitioningBy(
                        SceneNotTested::contradicts, Collectors.mapping(ShotLabels::of, Collectors.toList())));
        List<ShotLabels> confirmed = requireNonNull(split.get(false));
        List<ShotLabels> contradicted = requireNonNull(split.get(true));
        Limit limit = SymptomLimit.of(contradicted, confirmed);
        return Optional.of(new DraftFinding(
                Cause.SCENE_NOT_TESTED,
                limit,
                List.of(),
                "The server's verdicts contradict the scenes that it logged"
                        + Phrases.scope(clear.get(0).trace(), limit)
                        + ", so its ray did not meet the hitboxes where it had put them.",
                "Judged again, " + Words.number(contradicted.size()) + " of "
                        + Words.count(contradicted.size() + confirmed.size(), "scene")
                        + " gave another result than the server did.",
                serverOnly
                        ? "A team, or something that shots pass through, would look the same if the trace left it out. To tell, add the client's log."
                        : lostHits == clear.size()
                                ? "A rule that voids hits, such as spawn protection, would look the same. To tell, log such shots as rejected."
                                : "",
                Cause.SCENE_NOT_TESTED.advice(),
                shot -> shot.review().disputed() && contradicts(shot),
                shot -> depth(shot) + (requireNonNull(shot.review().server()).actor() == null ? 1 : 0)));
    }

    static boolean contradicts(ReviewedShot reviewed) {
        Shot shot = reviewed.shot();
        Verdict recorded = shot.recorded();
        if (shot.rewound() == null
                || recorded == null
                || recorded.outcome() == Outcome.REJECTED
                || recorded.outcome() == Outcome.BLOCKED) {
            return false;
        }
        return shot.judged() && Review.differ(recorded, reviewed.judge().verdict(shot.rewound()));
    }

    private static double depth(ReviewedShot reviewed) {
        Shot shot = reviewed.shot();
        return -Margin.of(reviewed, requireNonNull(shot.rewound()), requireNonNull(shot.recorded()));
    }
}
