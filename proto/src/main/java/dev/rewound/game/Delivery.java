package dev.rewound.game;

/** What a game needs of a message's delivery. The stream, which loses and reorders nothing, satisfies all three. */
public enum Delivery {
    /** It arrives once, and in order with the other reliable messages. */
    RELIABLE,
    /**
     * For state that is sent again and again. It may be lost, but never arrives twice or after a newer one. It has no
     * order against the other kinds.
     */
    NEWEST_WINS,
    /** For a shot and its verdict. It arrives once, in order with the other urgent messages, and may overtake the rest. */
    URGENT
}
