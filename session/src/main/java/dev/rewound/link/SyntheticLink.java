package dev.rewound.link;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.util.random.RandomGenerator;

/**
 * A link made of numbers, the same in both directions.
 *
 * @param roundTripMicros both directions together, before jitter
 * @param jitterMicros the size of the jitter in each direction
 * @param stallMicros how long the link stands still, once in every {@code stallEveryMicros}; 0 for never
 */
public record SyntheticLink(
        long roundTripMicros, long jitterMicros, Jitter shape, long stallMicros, long stallEveryMicros)
        implements Link {
    static final long DEFAULT_STALL_EVERY_MICROS = 20_000_000;
    static final long MAX_DELAY_MICROS = 60_000_000;

    public SyntheticLink {
        checkDelay("rtt", roundTripMicros);
        checkDelay("jitter", jitterMicros);
        checkDelay("stall", stallMicros);
        checkArgument(
                stallEveryMicros > stallMicros,
                "A link's stall (%s ms) must be shorter than its every (%s ms).",
                millis(stallMicros),
                millis(stallEveryMicros));
    }

    /** A link that never stalls. */
    public static SyntheticLink of(long roundTripMicros, long jitterMicros, Jitter shape) {
        return new SyntheticLink(roundTripMicros, jitterMicros, shape, 0, DEFAULT_STALL_EVERY_MICROS);
    }

    public SyntheticLink withStalls(long lengthMicros, long everyMicros) {
        return new SyntheticLink(roundTripMicros, jitterMicros, shape, lengthMicros, everyMicros);
    }

    @Override
    public long delayMicros(Direction direction, long sentMicros, RandomGenerator random) {
        long stallLeft = Math.max(0, stallMicros - Math.floorMod(sentMicros, stallEveryMicros));
        return stallLeft + Math.max(0, roundTripMicros / 2 + Math.round(jitterMicros * shape.draw(random)));
    }

    /** The values as {@link Link#parse} reads them. */
    @Override
    public String toString() {
        String steady = "rtt=" + millis(roundTripMicros) + " jitter=" + millis(jitterMicros) + " shape=" + shape;
        return stallMicros == 0
                ? steady
                : steady + " stall=" + millis(stallMicros) + " every=" + millis(stallEveryMicros);
    }

    private static void checkDelay(String name, long micros) {
        checkArgument(micros >= 0 && micros <= MAX_DELAY_MICROS, "A link's %s must be from 0 to 60 s.", name);
    }

    private static String millis(long micros) {
        return BigDecimal.valueOf(micros, 3).stripTrailingZeros().toPlainString();
    }
}
