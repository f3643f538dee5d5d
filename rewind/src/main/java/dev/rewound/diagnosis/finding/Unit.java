package dev.rewound.diagnosis.finding;

import dev.rewound.trace.analysis.Words;
import java.util.Locale;

/** What a fault's size is measured in. */
public enum Unit {
    MS("ms"),
    METRES("m"),
    RATIO("ratio"),
    DEGREES("degrees");

    private final String label;

    Unit(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The amount without its sign, as in "92 ms", "12 cm", "70%" and "0.50 degrees". */
    public String words(double value) {
        double amount = Math.abs(value);
        return switch (this) {
            case MS -> Words.ms(amount);
            case METRES -> Words.metres(amount);
            case RATIO -> Math.round(amount * 100) + "%";
            case DEGREES -> String.format(Locale.ROOT, amount < 5 ? "%.2f degrees" : "%.0f degrees", amount);
        };
    }
}
