package dev.rewound.link;

import java.util.Locale;
import java.util.random.RandomGenerator;

/** The shape of the random part of a delay. */
public enum Jitter {
    /** Anywhere within plus or minus the size. */
    UNIFORM,
    /** Only ever later, by the size on average: the wait in a queue. */
    EXPONENTIAL,
    /** Normal, with the size as its standard deviation. */
    BELL;

    /** A draw for a size of 1. It uses only nextDouble and StrictMath, so a seed replays on any JVM. */
    double draw(RandomGenerator random) {
        return switch (this) {
            case UNIFORM -> 2 * random.nextDouble() - 1;
            case EXPONENTIAL -> -StrictMath.log(1 - random.nextDouble());
            case BELL -> Math.sqrt(2 * EXPONENTIAL.draw(random)) * StrictMath.cos(2 * Math.PI * random.nextDouble());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
