package dev.rewound.link;

/** Which way a message travels. */
public enum Direction {
    /** From the client to the server. */
    UP,
    DOWN
}
