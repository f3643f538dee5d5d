package dev.rewound.game;

import dev.rewound.v1.ClientMessage;

/**
 * A game's server half for one stay on a map. Its lobby's thread makes every call, and passes the server's time. An
 * exception ends that lobby alone.
 */
public interface GameMatch {
    /** A player has loaded the map: on arriving, and again on each new connection. */
    void entered(PlayerConnection player, long nowMicros);

    /** A player who had entered has lost their connection, or now watches. They keep their seat, and may enter again. */
    default void disconnected(int seat) {}

    /** A player has given up their seat, whether or not they had entered. */
    default void left(int seat) {}

    /**
     * A message from a player who has entered. Its contents can be anything. A {@link
     * dev.rewound.protocol.RefusedException} is sent to that player, and the match goes on.
     */
    void received(PlayerConnection player, ClientMessage message, long nowMicros);

    /** Called at each of the {@link dev.rewound.time.Ticks}. A server that runs late skips to the newest. */
    void tick(long nowMicros);

    /** Called once, when play is over. If results follow, the other calls go on until the lobby leaves the map. */
    default void finished() {}
}
