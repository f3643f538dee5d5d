package dev.rewound.game;

import dev.rewound.time.Alarm;
import dev.rewound.v1.ServerMessage;

/**
 * A game's client half: one for each session, whose thread makes every call and passes the local time. A {@link
 * dev.rewound.protocol.RefusedException} from it means that the server's message cannot be read, and ends the session.
 */
public interface GameClient {
    /**
     * Loads a map other than Lobby for a player: when travel there is announced, and after each reconnection. The
     * server is told when this returns, and the player then enters the match.
     */
    default void load(ClientContext server, long localMicros) {}

    /** The loaded map is left, by travel or because the connection ended. */
    default void unload() {}

    /** The connection ended or the player now watches, so no answer to anything that was sent will come. */
    default void disconnected() {}

    /** A message from the match on the loaded map, with the context that {@link #load} was given. */
    void received(ClientContext server, ServerMessage message, long arrivalLocalMicros);

    /** A message from a match whose map has been left. */
    default void receivedLate(ServerMessage message, long arrivalLocalMicros) {}

    /** Does whatever is due on the loaded map. It is called at {@link #nextWakeMicros}, and at other times too. */
    default void advance(long localMicros) {}

    /** The local time by which to call {@link #advance} again. */
    default long nextWakeMicros() {
        return Alarm.NEVER;
    }
}
