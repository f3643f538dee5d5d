package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Unit;
import java.util.StringJoiner;

/** Words for a shift along several axes, as in "12 cm too low and 5 cm to the left". */
final class Directions {
    private final Unit unit;
    private final StringJoiner words = new StringJoiner(" and ");

    Directions(Unit unit) {
        this.unit = unit;
    }

    /** An axis with no shift is left out. */
    Directions add(double shift, String positive, String negative) {
        if (shift != 0) {
            words.add(unit.words(shift) + " " + (shift > 0 ? positive : negative));
        }
        return this;
    }

    @Override
    public String toString() {
        return words.toString();
    }
}
