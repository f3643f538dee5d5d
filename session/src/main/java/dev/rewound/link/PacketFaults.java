package dev.rewound.link;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * What a link does to packets besides delaying them, the same in both directions.
 *
 * @param burstMicros how long each loss lasts, taking every packet sent meanwhile; 0 to lose packets one by one
 * @param reorderPercent of datagrams, which are held back while later ones pass
 * @param duplicatePercent of datagrams, which arrive twice
 */
public record PacketFaults(double lossPercent, long burstMicros, double reorderPercent, double duplicatePercent) {
    public static final PacketFaults NONE = new PacketFaults(0, 0, 0, 0);

    /** A stream needs some of its packets to arrive. */
    private static final int MOST_PERCENT = 90;

    public PacketFaults {
        checkPercent("loss", lossPercent);
        checkPercent("reorder", reorderPercent);
        checkPercent("duplicate", duplicatePercent);
        checkArgument(
                burstMicros >= 0 && burstMicros <= SyntheticLink.MAX_DELAY_MICROS,
                "A link's burst must be from 0 to 60 s.");
        checkArgument(
                burstMicros == 0 || lossPercent > 0, "A link's burst needs a loss, such as \"loss=2 burst=100\".");
    }

    private static void checkPercent(String name, double percent) {
        checkArgument(
                percent >= 0 && percent <= MOST_PERCENT, "A link's %s must be from 0 to %s%.", name, MOST_PERCENT);
    }
}
