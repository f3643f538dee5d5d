package dev.rewound.session;

import dev.rewound.v1.ChatLine;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.TraceChunk;
import dev.rewound.v1.World;

/** Hears a session, on the session's thread. The session's state is already up to date in each call. */
public interface SessionListener {
    /** The status, the lobby's state or the entered world changed. It follows each of the next three and the end. */
    default void changed() {}

    /** A seat was taken: at first, after each reconnection, and after travel to another lobby. */
    default void joined() {}

    default void lobbyEvent(LobbyEvent event) {}

    /** A line that is new to this session: a member's, the lobby's own with seat 0, or one from before it joined. */
    default void chat(ChatLine line) {}

    /** A world's start time has come by this client's estimate, or had passed when it joined. */
    default void entered(World world) {}

    /** One request was refused; the session goes on. */
    default void refused(Refusal refusal) {}

    default void notice(String text) {}

    default void trace(TraceChunk chunk) {}

    /** The last call. {@link Session#refusal()} has the server's reason, if it gave one. */
    default void ended(Failure failure) {}
}
