package dev.rewound.game;

import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import java.util.List;

/**
 * A game that lobbies can play. The lobby does admission, seats, chat, countdown, timers, travel, reconnection and
 * failover; the game names its maps and skins, and runs each match. All lobbies of a server share one instance and
 * call it from their own threads, so it keeps no state.
 */
public interface Game {
    /** The name by which a login asks for this game. */
    String name();

    /** Names of letters and digits. The first is the default, and {@code Lobby} is taken. */
    List<String> maps();

    /** The first is the default. */
    List<? extends GameSkin> skins();

    /** Whether the {@code match} timer limits a stay on this map, and too few players end it. */
    default boolean timed(String map) {
        return true;
    }

    /**
     * Checks the game's own map options, and returns the settings that they and the lobby's lead to. It is called when
     * a host types a URL, of the Lobby map too, so a {@link dev.rewound.protocol.RefusedException} reaches that host.
     */
    default LobbySettings rules(TravelUrl url, LobbySettings settings) {
        return settings.toBuilder().clearRule().build();
    }

    /** Begins a stay on a map, when travel there is announced. That is one second before everyone enters. */
    GameMatch start(MatchContext context);

    /** Hears a message that a player sent for a map which the lobby has since left. */
    default void receivedLate(PlayerConnection player, ClientMessage message) {}
}
