package dev.rewound.link;

import java.util.random.RandomGenerator;

/** How long a network takes to carry a packet, and what else it does to it. Immutable; {@link LinkPath} applies it. */
public sealed interface Link permits SyntheticLink, MeasuredLink {
    /** Adds nothing. */
    Link NONE = SyntheticLink.of(0, 0, Jitter.UNIFORM);

    /** The delay of a message sent at this time, never negative. */
    long delayMicros(Direction direction, long sentMicros, RandomGenerator random);

    /** What it does to packets besides delaying them. */
    PacketFaults faults();

    /**
     * Reads a profile's name, or values such as {@code rtt=200 jitter=25 shape=bell stall=400 every=20s loss=2}.
     *
     * @throws IllegalArgumentException with a sentence that names what is wrong
     */
    static Link parse(String text) {
        return LinkProfile.named(text).map(LinkProfile::link).orElseGet(() -> LinkValues.parse(text));
    }
}
