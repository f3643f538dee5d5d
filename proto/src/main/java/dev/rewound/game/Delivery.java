package dev.rewound.game;

/**
 * What a game needs of a message's delivery. All but the first go as datagrams while those get through, and the game is
 * not told whether they do. They keep no order with {@link #RELIABLE} messages, or with the lobby's events.
 */
public enum Delivery {
    /** It arrives once, and in order with the other reliable messages. A lost packet holds it up for a round trip. */
    RELIABLE,
    /**
     * For state that is sent again and again. It may be lost if a later one follows, and never arrives after a later one,
     * or before a repeated or urgent message that was sent earlier. The last one always arrives.
     */
    NEWEST_WINS,
    /**
     * For a steady flow of small messages, such as inputs. It arrives once, and in order with repeated and urgent ones.
     * Later datagrams repeat it until it is acknowledged, so a loss costs no round trip.
     */
    REPEATED,
    /**
     * For a shot and its verdict. It is repeated too, but also goes on the stream at once, and the first copy counts. The
     * server saves that copy while the client is losing no datagrams.
     */
    URGENT
}
