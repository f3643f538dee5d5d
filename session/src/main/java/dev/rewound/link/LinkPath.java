package dev.rewound.link;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * One connection's passage over a link. As on TCP, a message never overtakes the one before it, even when the link is
 * changed between them. Each route starts at its own random place in the link's stalls or rows. For one thread at a time.
 */
public final class LinkPath {
    private final RandomGenerator random;
    private final long phaseMicros;
    private final long[] lastArrivalMicros = {Long.MIN_VALUE, Long.MIN_VALUE};

    public LinkPath(long seed) {
        random = new SplittableRandom(seed);
        phaseMicros = random.nextLong() >>> 24;
    }

    /** When a message sent now arrives. */
    @SuppressWarnings("EnumOrdinal")
    public long arrivalMicros(Link link, Direction direction, long sentMicros) {
        long alone = sentMicros + link.delayMicros(direction, sentMicros + phaseMicros, random);
        int lane = direction.ordinal();
        lastArrivalMicros[lane] = Math.max(lastArrivalMicros[lane], alone);
        return lastArrivalMicros[lane];
    }
}
