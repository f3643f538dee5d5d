package dev.rewound.diagnosis.finding;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An even, repeatable sample of bounded size from a stream of shots. It belongs to one thread. */
public final class Reservoir {
    private final int capacity;
    private final List<ReviewedShot> shots = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private int total;

    Reservoir(int capacity) {
        this.capacity = capacity;
    }

    void add(Trace trace, Review review) {
        int slot = total++ < capacity ? shots.size() : random.nextInt(total);
        if (total <= capacity) {
            shots.add(new ReviewedShot(trace, review));
        } else if (slot < capacity) {
            shots.set(slot, new ReviewedShot(trace, review));
        }
    }

    /** Takes over another's shots, each changed. */
    void copy(Reservoir other, UnaryOperator<ReviewedShot> change) {
        other.shots.stream().map(change).forEach(shots::add);
        total = other.total;
    }

    /** How many shots were offered. */
    public int total() {
        return total;
    }

    public List<ReviewedShot> shots() {
        return Collections.unmodifiableList(shots);
    }

    /** How many of the offered shots each kept one stands for. */
    public double weight() {
        return shots.isEmpty() ? 1 : (double) total / shots.size();
    }

    /** At most so many of a list's items, evenly spread. */
    public static <T> List<T> spread(List<T> items, int most) {
        return items.size() <= most
                ? items
                : IntStream.range(0, most)
                        .mapToObj(i -> items.get(i * items.size() / most))
                        .toList();
    }
}
