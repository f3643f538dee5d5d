package dev.rewound.diagnosis.finding;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.util.Map;

/**
 * One number of a fault, and the range of values that fit the shots as well.
 *
 * @param name what the number is, in one word
 */
public record Size(String name, Unit unit, double value, double low, double high) {
    /** The median of some amounts, with the range that holds four in five of them. */
    public static Size typical(String name, Unit unit, double[] amounts) {
        Map<Integer, Double> deciles = Quantiles.scale(10).indexes(1, 5, 9).compute(amounts);
        return new Size(
                name,
                unit,
                requireNonNull(deciles.get(5)),
                requireNonNull(deciles.get(1)),
                requireNonNull(deciles.get(9)));
    }

    /** The range, as in "88 ms to 95 ms". Signs are left out unless the range holds both. */
    public String rangeWords() {
        if (low < 0 && high > 0) {
            return "-" + unit.words(low) + " to " + unit.words(high);
        }
        String least = unit.words(Math.min(Math.abs(low), Math.abs(high)));
        return isNarrow() ? "only " + least : least + " to " + unit.words(Math.max(Math.abs(low), Math.abs(high)));
    }

    /** Whether both ends of the range read the same. */
    public boolean isNarrow() {
        return low * high >= 0 && unit.words(low).equals(unit.words(high));
    }
}
