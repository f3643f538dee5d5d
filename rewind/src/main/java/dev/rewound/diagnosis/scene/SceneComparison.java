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
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Names the causes of disputes from what differs between their two scenes. Used once. */
public final class SceneComparison {
    private static final int MOST_SHOTS = 400;

    /** Bodies that are typically nearer than this are off by noise. A few shots must show a larger difference. */
    private static final double CLEAR_METRES = 0.035;

    private static final double CLEAR_IN_FEW_METRES = 0.1;
    private static final int FEW = 4;
    private static final double FAR_METRES = 1;

    /** With poses, fewer disputes than this may be a fault of time that was too slight to be fitted. */
    private static final int FEWEST_BESIDE_POSES = 15;

    private final List<SceneDifference> all;
    private final List<Finding> earlier;
    private final List<DraftFinding> drafts = new ArrayList<>();
    private final int fewest;
    private List<SceneDifference> left;

    /**
     * @param unexplained the disputes that the earlier findings leave
     */
    public SceneComparison(ShotSample sample, List<ReviewedShot> unexplained, List<Finding> earlier) {
        this.earlier = earlier;
        this.left = differences(unexplained).stream()
                .filter(SceneDifference::explainsDispute)
                .toList();
        this.all = left.isEmpty() ? List.of() : differences(sample.arrived().toList());
        // Where the server does not test the scenes that it logs, a few that happen to match its verdicts prove
        // nothing.
        this.fewest = 1
                + (int) (earlier.stream()
                                .filter(finding -> finding.cause() == Cause.SCENE_NOT_TESTED)
                                .mapToInt(Finding::explains)
                                .sum()
                        / sample.disputed().weight()
                        / 5
                        * Math.min(1, (double) MOST_SHOTS / Math.max(1, unexplained.size())));
    }

    private static List<SceneDifference> differences(List<ReviewedShot> shots) {
        return Reservoir.spread(shots, MOST_SHOTS).stream()
                .map(SceneDifference::of)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The ray, and the size and place of the hitboxes. */
    public List<DraftFinding> shapes() {
        if (left.isEmpty()) {
            return List.of();
        }
        Symptom muzzle = ShapeSymptoms.muzzle(left);
        name(
                muzzle,
                shot -> muzzle.shows().test(shot)
                        && (shot.scenes().settledBy(shot.withServersRay())
                                || shot.motion() == SceneDifference.Motion.NONE),
                0.02);
        Symptom size = ShapeSymptoms.size(left);
        Optional<Symptom> offset = ShapeSymptoms.offset(left, all);
        name(
                size,
                size.shows()
                        .and(shot -> requireNonNull(shot.body()).moved() < CLEAR_METRES
                                || shot.scenes().settledBy(shot.withServersSizes())),
                0);
        offset.ifPresent(symptom -> name(
                symptom,
                symptom.shows()
                        .and(shot -> onlyShifted(symptom, shot) || shot.scenes().settledBy(shot.withServersShift())),
                CLEAR_METRES));
        return drafts;
    }

    private static boolean onlyShifted(Symptom offset, SceneDifference shot) {
        BodyDifference body = requireNonNull(shot.body());
        return body.rigid() && body.moved() < offset.amount().applyAsDouble(shot) + CLEAR_METRES;
    }

    /** What was tested at the wrong time. A model that was fitted to the poses has the better account of that. */
    public List<DraftFinding> motions() {
        boolean posed = !left.isEmpty() && left.get(0).shot().trace().hasPoses();
        if (left.size() >= (posed ? FEWEST_BESIDE_POSES : 1)
                && earlier.stream()
                        .noneMatch(finding -> posed && finding.cause().ofTime())) {
            nameMotions();
        }
        return drafts;
    }

    /** A wrong time also turns and bends bodies and moves cover, so it accounts for all of those within its limit. */
    private void nameMotions() {
        Predicate<SceneDifference> byCover =
                shot -> MotionSymptoms.COVER.shows().test(shot) && shot.scenes().settledBy(shot.withServersCover());
        long travelled = left.stream().filter(MotionSymptoms.TRAVEL.shows()).count();
        long others = Stream.of(MotionSymptoms.TURN, MotionSymptoms.BEND)
                .mapToLong(symptom -> left.stream().filter(symptom.shows()).count())
                .sum();
        boolean mostlyJumps = mostlyJumps();
        if (travelled * 3 > others && !mostlyJumps) {
            name(
                    MotionSymptoms.TRAVEL,
                    MotionSymptoms.TRAVEL.shows(),
                    shot -> shot.motion() != SceneDifference.Motion.NONE || byCover.test(shot),
                    CLEAR_METRES);
        }

        name(MotionSymptoms.COVER, byCover, CLEAR_METRES);
        // A target that only the server's scene lacks may have died since, and a server need not let the dead be hit.
        if (mostlyJumps && left.stream().anyMatch(MotionSymptoms.JUMP.shows().and(SceneDifference::targetOnServer))) {
            name(
                    MotionSymptoms.JUMP,
                    MotionSymptoms.JUMP
                            .shows()
                            .or(shot -> shot.body() != null && shot.body().travel() > FAR_METRES),
                    MotionSymptoms.JUMP
                            .shows()
                            .or(shot -> shot.body() != null && shot.body().travel() > 0.3),
                    0);
        }
        // A turn is seldom seen alone where the bones differ too, and limbs that swing can look like a slight turn.
        long turned = left.stream().filter(MotionSymptoms.TURN.shows()).count();
        long bent = left.stream().filter(MotionSymptoms.BEND.shows()).count();
        Predicate<SceneDifference> either = MotionSymptoms.TURN.shows().or(MotionSymptoms.BEND.shows());
        if (turned * 2 > bent) {
            name(
                    MotionSymptoms.TURN,
                    MotionSymptoms.TURN.shows(),
                    bent * 4 > turned ? MotionSymptoms.TURN.shows() : either,
                    3);
        }
        name(MotionSymptoms.BEND, MotionSymptoms.BEND.shows(), either, 0.025);
    }

    /** A wrong rewind displaces most targets a little. A blend across a respawn displaces a few, and by metres. */
    private boolean mostlyJumps() {
        Predicate<SceneDifference> displaced = MotionSymptoms.TRAVEL.shows().or(MotionSymptoms.JUMP.shows());
        long far = matching(
                        displaced.and(shot -> shot.body() == null || shot.body().travel() > FAR_METRES))
                .size();
        Predicate<SceneDifference> plainly =
                displaced.and(shot -> shot.body() == null || shot.body().travel() > CLEAR_METRES);
        Limit limit = SymptomLimit.of(labels(plainly), labels(plainly.negate()));
        Predicate<SceneDifference> inside = shot -> shot.inside(limit);
        return far * 3 > matching(displaced).size() * 2L
                && labels(inside.and(plainly)).size() * 5 < labels(inside).size() * 2;
    }

    private List<SceneDifference> matching(Predicate<SceneDifference> test) {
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
                && !(symptom.cause() == Cause.REWIND_AMOUNT && namedAsOffset(symptom.sizeIn(shots)))
                && !(few && !(drafts.isEmpty() && earlier.isEmpty()))
                && symptom.sizeIn(shots).value() >= least * (few ? CLEAR_IN_FEW_METRES / CLEAR_METRES : 1);
    }

    private void name(Symptom symptom, Predicate<SceneDifference> decides, double least) {
        name(symptom, decides, symptom.shows(), least);
    }

    /**
     * Drafts a finding if a symptom clearly decides some of the disputes that are left.
     *
     * @param decides whether the symptom is surely the reason for a dispute
     * @param accounts whether it can then be taken for the reason
     * @param least the smallest typical amount that is not noise
     */
    private void name(
            Symptom symptom, Predicate<SceneDifference> decides, Predicate<SceneDifference> accounts, double least) {
        List<SceneDifference> decided = matching(decides);
        if (earlier.stream().anyMatch(finding -> finding.cause() == symptom.cause())
                || !clear(symptom, decided, least)) {
            return;
        }
        Size size = symptom.sizeIn(decided);
        Predicate<SceneDifference> plainly = symptom.shows()
                .and(shot -> least == 0 || symptom.amount().applyAsDouble(shot) > Math.min(least, size.value() / 2));
        Limit byShot =
                SymptomLimit.of(labels(plainly), labels(symptom.shows().negate().and(shot -> !symptom.hiddenIn(shot))));
        Limit limit = symptom.hitboxes().isEmpty() ? byShot : Limit.of(Limit.Kind.HITBOX, symptom.hitboxes());
        boolean hasSize = symptom.cause() != Cause.STALE_LIFE;
        boolean timed = symptom.cause() != Cause.MUZZLE
                && symptom.cause() != Cause.HITBOX_SIZE
                && symptom.cause() != Cause.HITBOX_OFFSET;
        Predicate<SceneDifference> explains =
                decides.or(timed ? accounts : shot -> false).and(shot -> shot.inside(byShot));
        left = matching(explains.negate());
        drafts.add(new DraftFinding(
                symptom.cause(),
                limit,
                hasSize ? List.of(size) : List.of(),
                Phrases.paragraph(
                        symptom.words()
                                        .apply(
                                                symptom.unit().words(size.value()),
                                                Phrases.scope(
                                                        decided.get(0).shot().trace(), limit))
                                + ".",
                        hasSize && decided.size() >= FEW && !size.isNarrow()
                                ? "Most shots show " + size.rangeWords() + "."
                                : ""),
                all.size() < FEW
                        ? ""
                        : "This difference shows in "
                                + Words.number(
                                        all.stream().filter(symptom.shows()).count()) + " of the "
                                + Words.count(all.size(), "pair") + " of scenes examined.",
                symptom.doubt(),
                symptom.cause().advice(),
                shot -> {
                    SceneDifference difference = SceneDifference.of(shot);
                    return difference != null && difference.explainsDispute() && explains.test(difference);
                },
                shot -> clarity(symptom, requireNonNull(SceneDifference.of(shot)))));
    }

    private List<ShotLabels> labels(Predicate<SceneDifference> test) {
        return all.stream().filter(test).map(SceneDifference::labels).toList();
    }

    /** Clear shots show the symptom itself, and are far from giving the client's result on the server's scene. */
    private static double clarity(Symptom symptom, SceneDifference shot) {
        SidesScenes scenes = shot.scenes();
        return (symptom.shows().test(shot) ? 1 : 0)
                - Margin.of(shot.shot(), scenes.server(), scenes.judge().verdict(scenes.client()));
    }
}
