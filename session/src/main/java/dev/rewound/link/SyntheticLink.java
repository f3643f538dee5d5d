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
        long roundTripMicros,
        long jitterMicros,
        Jitter shape,
        long stallMicros,
        long stallEveryMicros,
        PacketFaults faults)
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

    /** A link that never stalls and loses nothing. */
    public static SyntheticLink of(long roundTripMicros, long jitterMicros, Jitter shape) {
        return new SyntheticLink(
                roundTripMicros, jitterMicros, shape, 0, DEFAULT_STALL_EVERY_MICROS, PacketFaults.NONE);
    }

    public SyntheticLink withStalls(long lengthMicros, long everyMicros) {
        return new SyntheticLink(roundTripMicros, jitterMicros, shape, lengthMicros, everyMicros, faults);
    }

    public SyntheticLink withFaults(PacketFaults newFaults) {
        return new SyntheticLink(roundTripMicros, jitterMicros, shape, stallMicros, stallEveryMicros, newFaults);
    }

    @Override
    public long delayMicros(Direction direction, long sentMicros, RandomGenerator random) {
        long stallLeft = Math.max(0, stallMicros - Math.floorMod(sentMicros, stallEveryMicros));
        return stallLeft + Math.max(0, roundTripMicros / 2 + Math.round(jitterMicros * shape.draw(random)));
    }

    /** The values as {@link Link#parse} reads them. */
    @Override
    public String toString() {
        return "rtt=" + millis(roundTripMicros) + " jitter=" + millis(jitterMicros) + " shape=" + shape
                + (stallMicros == 0 ? "" : " stall=" + millis(stallMicros) + " every=" + millis(stallEveryMicros))
                + percent("loss", faults.lossPercent())
                + (faults.burstMicros() == 0 ? "" : " burst=" + millis(faults.burstMicros()))
                + percent("reorder", faults.reorderPercent())
                + percent("duplicate", faults.duplicatePercent());
    }

    private static String percent(String key, double value) {
        return value == 0
                ? ""
                : " " + key + "="
                        + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + "%";
    }

    private static void checkDelay(String name, long micros) {
        checkArgument(micros >= 0 && micros <= MAX_DELAY_MICROS, "A link's %s must be from 0 to 60 s.", name);
    }

    private static String millis(long micros) {
        return BigDecimal.valueOf(micros, 3).stripTrailingZeros().toPlainString();
    }
}
