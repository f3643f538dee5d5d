package dev.rewound.diagnosis.finding;

/**
 * One number of a fault, and the range of values that fit the shots as well.
 *
 * @param name what the number is, in one word
 */
public record Size(String name, Unit unit, double value, double low, double high) {
    /** The range, as in "88 ms to 95 ms". Signs are left out unless the range holds both. */
    public String rangeWords() {
        if (low < 0 && high > 0) {
            return "-" + unit.words(low) + " to " + unit.words(high);
        }
        String least = unit.words(Math.min(Math.abs(low), Math.abs(high)));
        String most = unit.words(Math.max(Math.abs(low), Math.abs(high)));
        return least.equals(most) ? "only " + most : least + " to " + most;
    }
}
