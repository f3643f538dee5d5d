package dev.rewound.game;

import com.google.protobuf.MessageLite;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.time.Ticks;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Seat;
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

    /** The number of the newest tick that is due at a server time. */
    default long tickAt(long micros) {
        return Ticks.numberAt(micros - Ticks.originMicros(world()));
    }

    /** The lobby's settings as this match began, with the map's options applied. */
    LobbySettings rules();

    /** The lobby as it is now, with each seat's name, skin, team and score. A player's team is fixed for the match. */
    LobbyState lobby();

    /** A seat that is in the lobby now, such as that of a player who has entered. */
    default Seat seat(int id) {
        return LobbyEvents.seat(lobby(), id).orElseThrow();
    }

    /** Whether two seats are on one team. Without teams, none are. */
    boolean teammates(int seat, int other);

    /** False between teammates while friendly fire is off. */
    default boolean mayHurt(int attacker, int victim) {
        return world().getFriendlyFire() || !teammates(attacker, victim);
    }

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

    /** Broadcasts a protobuf message of the game's own as {@code data}. */
    default void broadcastData(MessageLite data, Delivery delivery) {
        broadcast(message().setData(data.toByteString()).build(), delivery);
    }

    /**
     * Adds one to a seat's {@code kills} and to another's {@code deaths}, and tells every member. Between teammates
     * it adds only the death. It ends the match at the kill limit, and does nothing after that or once the match has finished.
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
