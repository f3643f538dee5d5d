package dev.rewound.diagnosis.scene;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.finding.Unit;
import java.util.List;
import java.util.Map;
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
        String doubt) {

    /** A difference of some length, in any hitbox. */
    static Symptom of(
            Cause cause,
            Predicate<SceneDifference> shows,
            ToDoubleFunction<SceneDifference> metres,
            BiFunction<String, String, String> words) {
        return new Symptom(cause, shows, Unit.METRES, metres, Set.of(), words, "");
    }

    /** Its median amount in some shots, with the range that holds four in five of them. */
    Size sizeIn(List<SceneDifference> shots) {
        Map<Integer, Double> deciles = Quantiles.scale(10)
                .indexes(1, 5, 9)
                .compute(shots.stream().mapToDouble(amount).toArray());
        return new Size(
                "difference",
                unit,
                requireNonNull(deciles.get(5)),
                requireNonNull(deciles.get(1)),
                requireNonNull(deciles.get(9)));
    }
}
