package dev.rewound.diagnosis.scene;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.finding.SymptomLimit;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.trace.analysis.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * The disputes whose two scenes differ, and the findings that their symptoms give. {@link ShapeSymptoms} and
 * {@link MotionSymptoms} choose which symptoms to try. Used once.
 */
public final class SceneComparison {
    private static final int MOST_SHOTS = 400;

    /** Bodies that are typically nearer than this are off by noise. A few shots must show a larger difference. */
    static final double CLEAR_METRES = 0.035;

    private static final double CLEAR_IN_FEW_METRES = 0.1;
    private static final int FEW = 4;

    /** A symptom is rare if fewer than one in this many pairs of scenes show it. */
    private static final int RARE = 10;

    /** Of disputed and undisputed shots alike. */
    final List<SceneDifference> all;

    final List<Finding> earlier;
    final List<DraftFinding> drafts = new ArrayList<>();

    /** The disputes that no finding explains yet. */
    List<SceneDifference> left;

    /** No symptom is named on fewer disputes. */
    private final int fewest;

    /**
     * @param unexplained the disputes that the earlier findings leave
     */
    public SceneComparison(ShotSample sample, List<ReviewedShot> unexplained, List<Finding> earlier) {
        this.earlier = earlier;
        this.left = differences(unexplained).stream()
                .filter(SceneDifference::explainsDispute)
                .toList();
        this.all = left.isEmpty() ? List.of() : differences(sample.arrived().toList());
        // If the server does not test the scenes that it logs, a few that happen to match its verdicts prove nothing.
        int untested = earlier.stream()
                .filter(finding -> finding.cause() == Cause.SCENE_NOT_TESTED)
                .mapToInt(Finding::explains)
                .sum();
        double examinedShare = Math.min(1, (double) MOST_SHOTS / Math.max(1, unexplained.size()));
        this.fewest = 1 + (int) (untested / sample.disputed().weight() / 5 * examinedShare);
    }

    private static List<SceneDifference> differences(List<ReviewedShot> shots) {
        return Reservoir.spread(shots, MOST_SHOTS).stream()
                .map(SceneDifference::of)
                .filter(Objects::nonNull)
                .toList();
    }

    List<SceneDifference> matching(Predicate<SceneDifference> test) {
        return left.stream().filter(test).toList();
    }

    /** Hitboxes that are shifted on the level look like bodies that have travelled just that far. */
    private boolean namedAsOffset(Size travel) {
        return earlier.stream()
                .filter(finding -> finding.cause() == Cause.HITBOX_OFFSET)
                .flatMap(finding -> finding.sizes().stream())
                .anyMatch(offset ->
                        Math.abs(offset.value() - travel.value()) < 0.02 && travel.high() - travel.low() < 0.05);
    }

    private boolean clear(Symptom symptom, List<SceneDifference> shots, double least) {
        boolean few = shots.size() < FEW;
        // Beside another finding, a few odd shots are more likely caused by that one than by a second fault.
        return shots.size() >= fewest
                && !stray(symptom, shots)
                && !(symptom.cause() == Cause.REWIND_AMOUNT && namedAsOffset(symptom.sizeIn(shots)))
                && !(few && !(drafts.isEmpty() && earlier.isEmpty()))
                && symptom.sizeIn(shots).value() >= least * (few ? CLEAR_IN_FEW_METRES / CLEAR_METRES : 1);
    }

    /** A rare symptom in a few disputes shows no pattern: a millisecond's error at the instant of a respawn gives one. */
    private boolean stray(Symptom symptom, List<SceneDifference> shots) {
        int byChance = symptom.cause() == Cause.STALE_LIFE ? FEW : Math.min(FEW, left.size() - shots.size());
        return shots.size() < FEW + byChance && all.stream().filter(symptom).count() * RARE < all.size();
    }

    /**
     * Drafts a finding if a symptom clearly decides some of the disputes that are left.
     *
     * @param decides whether the symptom is surely the reason for a dispute
     * @param accounts which other disputes it is then taken to be the reason for
     * @param least the smallest typical amount that is not noise
     */
    void name(Symptom symptom, Predicate<SceneDifference> decides, Predicate<SceneDifference> accounts, double least) {
        List<SceneDifference> decided = matching(decides);
        if (earlier.stream().anyMatch(finding -> finding.cause() == symptom.cause())
                || !clear(symptom, decided, least)) {
            return;
        }
        Size size = symptom.sizeIn(decided);
        Predicate<SceneDifference> plainly = symptom.and(
                shot -> least == 0 || symptom.amount().applyAsDouble(shot) > Math.min(least, size.value() / 2));
        Limit byShot = SymptomLimit.of(labels(plainly), labels(symptom.negate().and(shot -> !symptom.hiddenIn(shot))));
        Limit limit = symptom.hitboxes().isEmpty() ? byShot : Limit.of(Limit.Kind.HITBOX, symptom.hitboxes());
        boolean hasSize = symptom.cause() != Cause.STALE_LIFE;

        Predicate<SceneDifference> explains = decides.or(accounts).and(shot -> shot.inside(byShot));
        left = matching(explains.negate());
        String scope = Phrases.scope(decided.get(0).shot().trace(), limit);
        String statement = symptom.words().apply(symptom.unit().words(size.value()), scope) + ".";
        boolean hasRange = hasSize && decided.size() >= FEW && !size.isNarrow();
        String support =
                "This difference shows in " + Words.number(labels(symptom).size()) + " of the "
                        + Words.count(all.size(), "pair") + " of scenes examined.";
        drafts.add(new DraftFinding(
                symptom.cause(),
                limit,
                hasSize ? List.of(size) : List.of(),
                hasRange ? statement + " Most shots show " + size.rangeWords() + "." : statement,
                all.size() < FEW ? "" : support,
                symptom.doubt(),
                symptom.cause().advice(),
                shot -> {
                    SceneDifference difference = SceneDifference.of(shot);
                    return difference != null && difference.explainsDispute() && explains.test(difference);
                },
                shot -> clarity(symptom, requireNonNull(SceneDifference.of(shot)))));
    }

    List<ShotLabels> labels(Predicate<SceneDifference> test) {
        return all.stream().filter(test).map(SceneDifference::labels).toList();
    }

    /** Clear shots show the symptom itself, and are far from giving the client's result on the server's scene. */
    private static double clarity(Symptom symptom, SceneDifference shot) {
        SidesScenes scenes = shot.scenes();
        return (symptom.test(shot) ? 1 : 0)
                - Margin.of(shot.shot(), scenes.server(), scenes.judge().verdict(scenes.client()));
    }
}
