package dev.rewound.diagnosis.scene;

import static dev.rewound.diagnosis.scene.SceneComparison.CLEAR_METRES;
import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.SymptomLimit;
import dev.rewound.diagnosis.finding.Unit;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The symptoms that come from testing something at the wrong time. */
public final class MotionSymptoms {
    private static final double FAR_METRES = 1;

    /** With poses, fewer disputes than this may be a fault of time that was too slight to be fitted. */
    private static final int FEWEST_BESIDE_POSES = 15;

    private static final Symptom TRAVEL = new Symptom(
            Cause.REWIND_AMOUNT,
            shot -> shot.motion() == SceneDifference.Motion.TRAVELLED,
            Unit.METRES,
            shot -> requireNonNull(shot.body()).travel(),
            Set.of(),
            (amount, scope) -> "The server rewinds to another time than the client drew" + scope + ": whole bodies are "
                    + amount + " from where the shooter saw them",
            "Two scenes cannot show by how much, nor whether the client reports a wrong time or the server rounds it to a tick. To tell, log poses, and each shot's viewMs and pingMs.");

    private static final Symptom TURN = new Symptom(
            Cause.ROTATION_NOT_REWOUND,
            shot -> shot.motion() == SceneDifference.Motion.TURNED,
            Unit.DEGREES,
            shot -> requireNonNull(shot.body()).turnDegrees(),
            Set.of(),
            (amount, scope) -> "The server rewinds positions but not facing" + scope
                    + ": targets stand where the shooter saw them, turned by " + amount,
            "");

    private static final Symptom BEND = Symptom.of(
            Cause.ANIMATION_NOT_REWOUND,
            shot -> shot.motion() == SceneDifference.Motion.BENT,
            shot -> requireNonNull(shot.body()).moved(),
            (amount, scope) -> "The server rewinds positions but not animation" + scope
                    + ": targets stand where the shooter saw them, with their hitboxes " + amount + " off");

    private static final Symptom JUMP = new Symptom(
            Cause.STALE_LIFE,
            shot -> shot.motion() == SceneDifference.Motion.JUMPED,
            Unit.METRES,
            shot -> shot.body() == null ? Double.POSITIVE_INFINITY : shot.body().travel(),
            Set.of(),
            (amount, scope) -> "The two sides disagree about a respawn or teleport" + scope
                    + ": the target is metres away on the server, or is in one scene only, while others match",
            "A rewind that is a few milliseconds off would look the same in shots fired at that instant. To tell, log poses, and each shot's viewMs.");

    private static final Symptom COVER = Symptom.of(
            Cause.COVER_NOT_REWOUND,
            shot -> shot.coverApart() > SceneDifference.SAME,
            SceneDifference::coverApart,
            (amount, scope) -> "The server does not rewind moving cover" + scope + ": it is " + amount
                    + " from where the shooter saw it");

    private MotionSymptoms() {}

    /** A model that was fitted to the poses has the better account of a wrong time, so it leaves none to find. */
    public static List<DraftFinding> find(SceneComparison scenes) {
        boolean posed =
                !scenes.left.isEmpty() && scenes.left.get(0).shot().trace().hasPoses();
        boolean fitted = posed
                && scenes.earlier.stream().anyMatch(finding -> finding.cause().ofTime());
        if (fitted || scenes.left.size() < (posed ? FEWEST_BESIDE_POSES : 1)) {
            return List.of();
        }
        Predicate<SceneDifference> byCover = COVER.and(shot -> shot.scenes().settledBy(shot.withServersCover()));
        Predicate<SceneDifference> turnOrBend = TURN.or(BEND);
        boolean mostlyJumps = mostlyJumps(scenes);
        if (scenes.matching(TRAVEL).size() * 3 > scenes.matching(turnOrBend).size() && !mostlyJumps) {
            // A wrong time also turns and bends bodies and moves cover, so it accounts for all of those.
            scenes.name(TRAVEL, TRAVEL, TRAVEL.or(turnOrBend).or(JUMP).or(byCover), CLEAR_METRES);
        }
        scenes.name(COVER, byCover, COVER, CLEAR_METRES);
        // A target that only the server's scene lacks may have died since, and a server need not let the dead be hit.
        if (mostlyJumps && scenes.left.stream().anyMatch(JUMP.and(SceneDifference::targetOnServer))) {
            scenes.name(JUMP, shot -> shot.travelledOver(FAR_METRES), shot -> shot.travelledOver(0.3), 0);
        }
        // A turn is seldom seen alone where the bones differ too, and limbs that swing can look like a slight turn.
        int turned = scenes.matching(TURN).size();
        int bent = scenes.matching(BEND).size();
        if (turned * 2 > bent) {
            scenes.name(TURN, TURN, bent * 4 > turned ? TURN : turnOrBend, 3);
        }
        scenes.name(BEND, BEND, turnOrBend, 0.025);
        return scenes.drafts;
    }

    /** A wrong rewind displaces most targets a little. A blend across a respawn displaces a few, and by metres. */
    private static boolean mostlyJumps(SceneComparison scenes) {
        Predicate<SceneDifference> displaced = TRAVEL.or(JUMP);
        Predicate<SceneDifference> far = displaced.and(shot -> shot.travelledOver(FAR_METRES));
        Predicate<SceneDifference> plainly = displaced.and(shot -> shot.travelledOver(CLEAR_METRES));
        Limit limit = SymptomLimit.of(scenes.labels(plainly), scenes.labels(plainly.negate()));
        Predicate<SceneDifference> inside = shot -> shot.inside(limit);
        return scenes.matching(far).size() * 3 > scenes.matching(displaced).size() * 2
                && scenes.labels(inside.and(plainly)).size() * 5
                        < scenes.labels(inside).size() * 2;
    }
}
