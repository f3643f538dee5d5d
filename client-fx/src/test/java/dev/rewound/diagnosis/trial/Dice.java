package dev.rewound.diagnosis.trial;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded random choices. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    double between(double low, double high) {
        return random.nextDouble(low, high);
    }

    /** Between two amounts, with either sign. */
    double eitherWay(double least, double most) {
        return between(least, most) * oneOf(-1, 1);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    Point scatter(double deviation) {
        return new Point(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(deviation);
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    <T> T among(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
