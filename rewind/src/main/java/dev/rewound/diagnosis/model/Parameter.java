package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.Unit;
import java.util.stream.DoubleStream;

/**
 * A number of a fault that the search fits.
 *
 * @param neutral the value at which it changes nothing, or the value to search outwards from
 * @param step the spacing of the first, coarse search near the neutral value
 */
public record Parameter(String name, Unit unit, double low, double neutral, double high, double step) {
    /** The spacing grows with the distance from the neutral value, by this share of it. */
    private static final double GROWTH = 0.08;

    public static Parameter ms(String name, double low, double high) {
        return new Parameter(name, Unit.MS, low, 0, high, 10);
    }

    /** A length either way. */
    public static Parameter metres(String name, double most) {
        return new Parameter(name, Unit.METRES, -most, 0, most, 0.05);
    }

    public double stepAt(double value) {
        return Math.max(step, Math.abs(value - neutral) * (unit == Unit.MS ? GROWTH : 3 * GROWTH));
    }

    /** The values of the coarse search, from the neutral one outwards on each side. */
    public double[] grid() {
        return DoubleStream.concat(
                        DoubleStream.iterate(neutral + step / 2, v -> v <= high, v -> v + stepAt(v)),
                        DoubleStream.iterate(neutral - step / 2, v -> v >= low, v -> v - stepAt(v)))
                .toArray();
    }

    public boolean holds(double value) {
        return low <= value && value <= high;
    }
}
