package dev.rewound.diagnosis.scene;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Unit;
import java.util.Set;

/** The symptoms that come from testing something at the wrong time. */
final class MotionSymptoms {
    static final Symptom TRAVEL = new Symptom(
            Cause.REWIND_AMOUNT,
            shot -> shot.motion() == SceneDifference.Motion.TRAVELLED,
            Unit.METRES,
            shot -> requireNonNull(shot.body()).travel(),
            Set.of(),
            (amount, scope) -> "The server rewinds to another time than the client drew" + scope + ": whole bodies are "
                    + amount + " from where the shooter saw them",
            "Two scenes cannot show by how much, nor whether the client reports a wrong time or the server rounds it to a tick. To tell, log poses, and each shot's viewMs and pingMs.");

    static final Symptom TURN = new Symptom(
            Cause.ROTATION_NOT_REWOUND,
            shot -> shot.motion() == SceneDifference.Motion.TURNED,
            Unit.DEGREES,
            shot -> requireNonNull(shot.body()).turnDegrees(),
            Set.of(),
            (amount, scope) -> "The server rewinds positions but not facing" + scope
                    + ": targets stand where the shooter saw them, turned by " + amount,
            "");

    static final Symptom BEND = Symptom.of(
            Cause.ANIMATION_NOT_REWOUND,
            shot -> shot.motion() == SceneDifference.Motion.BENT,
            shot -> requireNonNull(shot.body()).moved(),
            (amount, scope) -> "The server rewinds positions but not animation" + scope
                    + ": targets stand where the shooter saw them, with their hitboxes " + amount + " off");

    static final Symptom JUMP = Symptom.of(
            Cause.STALE_LIFE,
            shot -> shot.motion() == SceneDifference.Motion.JUMPED,
            shot -> shot.body() == null ? Double.POSITIVE_INFINITY : shot.body().travel(),
            (amount, scope) -> "The two sides disagree about a respawn or teleport" + scope
                    + ": the target is metres away on the server, or is in one scene only, while others match");

    static final Symptom COVER = Symptom.of(
            Cause.COVER_NOT_REWOUND,
            shot -> shot.coverApart() > SceneDifference.SAME,
            SceneDifference::coverApart,
            (amount, scope) -> "The server does not rewind moving cover" + scope + ": it is " + amount
                    + " from where the shooter saw it");

    private MotionSymptoms() {}
}
