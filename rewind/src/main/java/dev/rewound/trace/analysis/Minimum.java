package dev.rewound.trace.analysis;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** One step of a search for the lowest cost. */
public final class Minimum {
    private Minimum() {}

    /** The earliest of these values that has the lowest cost. */
    public static double among(DoubleUnaryOperator cost, double first, DoubleStream others) {
        double best = first;
        double least = cost.applyAsDouble(first);
        for (double value : others.toArray()) {
            double next = cost.applyAsDouble(value);
            if (next < least) {
                least = next;
                best = value;
            }
        }
        return best;
    }
}
