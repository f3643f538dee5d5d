package dev.rewound.game;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbySettings;
import java.util.List;

/**
 * A game that lobbies can play. The lobby does admission, seats, chat, countdown, timers, travel, reconnection and
 * failover; the game names its maps and skins, and runs each match. All lobbies of a server share one instance and
 * call it from their own threads, so it keeps no state.
 */
public abstract class Game {
    private final String name;
    private final List<String> maps;
    private final List<GameSkin> skins;

    /**
     * The first map and the first skin are the defaults.
     *
     * @param name by which a login asks for this game
     * @param maps names of letters and digits; {@code Lobby} is taken
     */
    protected Game(String name, List<String> maps, List<? extends GameSkin> skins) {
        checkArgument(!name.isEmpty() && !maps.isEmpty() && !skins.isEmpty(), "A game needs a name, a map and a skin.");
        for (String map : maps) {
            checkArgument(
                    map.matches("(?i)(?!lobby$)[a-z0-9]+"),
                    "A map's name must be letters and digits, and not Lobby: %s",
                    map);
        }
        this.name = name;
        this.maps = List.copyOf(maps);
        this.skins = List.copyOf(skins);
    }

    public final String name() {
        return name;
    }

    public final List<String> maps() {
        return maps;
    }

    public final List<GameSkin> skins() {
        return skins;
    }

    /** Whether the {@code match} timer limits a stay on this map, and too few players end it. */
    public boolean timed(String map) {
        return true;
    }

    /**
     * Checks the game's own map options, and returns the settings that they and the lobby's lead to. It is called when
     * a host types a URL, of the Lobby map too, so a {@link dev.rewound.protocol.RefusedException} reaches that host.
     * The setting {@code rule} is the game's to check, and is dropped unless the game returns it.
     */
    public LobbySettings rules(TravelUrl url, LobbySettings settings) {
        return settings.toBuilder().clearRule().build();
    }

    /** Begins a stay on a map, when travel there is announced. That is one second before everyone enters. */
    public abstract GameMatch start(MatchContext context);

    /** Hears a message that a player sent for a map which the lobby has since left. */
    public void receivedLate(PlayerConnection player, ClientMessage message) {}
}
