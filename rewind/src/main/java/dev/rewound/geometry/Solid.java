package dev.rewound.geometry;

import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** A named shape: a hitbox or an obstacle. */
public record Solid(String name, Shape shape) {
    /**
     * The least distance, by some measure, from this shape to one of the same name in any case. Several may share a name,
     * as two arms do. Infinite if none has it.
     */
    public double distanceToNamesake(List<Solid> others, ToDoubleBiFunction<Shape, Shape> measure) {
        double least = Double.POSITIVE_INFINITY;
        for (Solid other : others) {
            if (other.name.equalsIgnoreCase(name)) {
                least = Math.min(least, measure.applyAsDouble(shape, other.shape));
            }
        }
        return least;
    }
}
