package dev.rewound.game;

import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.World;
import java.util.Collection;

/** What a lobby gives a {@link GameMatch}. For the lobby's thread. */
public interface MatchContext {
    /** The generation, and the time at which everyone enters. */
    World world();

    /** The map and its options. */
    default TravelUrl url() {
        return TravelUrl.parse(world().getUrl());
    }

    /** The lobby's settings as this match began, with the map's options applied. */
    LobbySettings rules();

    /** The lobby as it is now, with each seat's name, skin and score. */
    LobbyState lobby();

    /** The players who have entered and are still connected, in order of entering. */
    Collection<? extends PlayerConnection> players();

    /** Begins a message about this match. Put the game's own bytes in its {@code data}. */
    default ServerMessage.Builder message() {
        return ServerMessage.newBuilder().setGeneration(world().getGeneration());
    }

    /** Sends one message to all {@link #players}. One that a newer will replace skips those who are behind. */
    default void broadcast(ServerMessage message, Delivery delivery) {
        for (PlayerConnection player : players()) {
            if (delivery != Delivery.NEWEST_WINS || player.ready()) {
                player.send(message, delivery);
            }
        }
    }

    /**
     * Adds one to a seat's {@code kills} and to another's {@code deaths}, and tells every member. It does nothing once
     * the match has finished.
     *
     * @param victim 0 for nobody
     * @param hitbox where the victim was hit, or empty
     */
    void score(int scorer, int victim, String hitbox);

    /** Ends play after this call has returned, as the {@code match} timer would. The results follow. */
    void end();

    /** Starts this match's recording on the first call. A match that never asks has none, and shows spectators nothing. */
    MatchLog record();
}
