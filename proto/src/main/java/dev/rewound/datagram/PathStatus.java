package dev.rewound.datagram;

/**
 * Which way a game's messages are travelling.
 *
 * @param datagrams true while they go by UDP, and false while they go on the stream
 * @param lossInPercent of the last 256 datagrams sent to this end
 * @param lossOutPercent of those sent from this end, as the other last reported it, up to 31
 */
public record PathStatus(boolean datagrams, int lossInPercent, int lossOutPercent) {
    public static final PathStatus STREAM = new PathStatus(false, 0, 0);
}
