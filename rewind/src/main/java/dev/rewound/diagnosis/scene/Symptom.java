package dev.rewound.diagnosis.scene;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.rewind.Figure;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * One kind of difference between scenes that points to a cause.
 *
 * @param shows whether a shot's scenes have this difference
 * @param amount how large it is in a shot that has it
 * @param hitboxes those that it is limited to, or none
 * @param words the statement, without its full stop, for a typical amount and the words of a limit
 */
record Symptom(
        Cause cause,
        Predicate<SceneDifference> shows,
        Unit unit,
        ToDoubleFunction<SceneDifference> amount,
        Set<String> hitboxes,
        BiFunction<String, String, String> words,
        String doubt)
        implements Predicate<SceneDifference> {

    /** A difference of some length, in any hitbox. */
    static Symptom of(
            Cause cause,
            Predicate<SceneDifference> shows,
            ToDoubleFunction<SceneDifference> metres,
            BiFunction<String, String, String> words) {
        return new Symptom(cause, shows, Unit.METRES, metres, Set.of(), words, "");
    }

    @Override
    public boolean test(SceneDifference shot) {
        return shows.test(shot);
    }

    /** Whether a larger difference in a shot would hide this one, so that the shot says nothing about it. */
    boolean hiddenIn(SceneDifference shot) {
        return switch (cause) {
            case MUZZLE, STALE_LIFE -> false;
            case COVER_NOT_REWOUND -> shot.scenes().client().figures().stream().noneMatch(Figure::cover);
            case ANIMATION_NOT_REWOUND, ROTATION_NOT_REWOUND, HITBOX_OFFSET ->
                shot.motion() != SceneDifference.Motion.NONE;
            default -> shot.body() == null;
        };
    }

    Size sizeIn(List<SceneDifference> shots) {
        return Size.typical(
                "difference", unit, shots.stream().mapToDouble(amount).toArray());
    }
}
