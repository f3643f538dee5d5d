package dev.rewound.game;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The settings, maps and skins that a lobby of one game accepts. Whatever it does not accept gives a {@link
 * dev.rewound.protocol.RefusedException} that names it.
 */
public record LobbyRules(Game game) {
    private static final LobbySettings DEFAULTS = LobbySettings.newBuilder()
            .setTitle("Open lobby")
            .setSize(16)
            .setPlayersNeeded(2)
            .setMatchSeconds(300)
            .setCountdownSeconds(10)
            .setRewindWindowMs(1000)
            .build();

    public LobbySettings defaults() {
        return accepted(LobbySettings.getDefaultInstance());
    }

    /** The settings with a default for each zero or empty field. */
    public LobbySettings accepted(LobbySettings wanted) {
        LobbySettings.Builder settings = DEFAULTS.toBuilder()
                .setMap(game.maps().get(0))
                .mergeFrom(wanted.toBuilder()
                        .setTitle(Names.clean(wanted.getTitle()))
                        .build())
                .setUnknownFields(DEFAULTS.getUnknownFields());
        Limits.checkLength("A lobby's title", settings.getTitle(), Limits.TITLE_LENGTH);
        checkRange("A lobby's size", settings.getSize(), Limits.MIN_LOBBY_SIZE, Limits.MAX_LOBBY_SIZE, "");
        checkRange("The number of players needed", settings.getPlayersNeeded(), 1, settings.getSize(), "");
        checkRange(
                "The countdown",
                settings.getCountdownSeconds(),
                Limits.MIN_COUNTDOWN_SECONDS,
                Limits.MAX_COUNTDOWN_SECONDS,
                " seconds");
        checkRange(
                "The spectators' delay",
                settings.getSpectatorDelaySeconds(),
                0,
                Limits.MAX_SPECTATOR_DELAY_SECONDS,
                " seconds");
        if (settings.getTeams() != 0) {
            checkRange("The number of teams", settings.getTeams(), 2, Team.values().length, ", or 0 for none");
        }
        TravelUrl url = known(TravelUrl.LOBBY.resolve(settings.getMap(), true));
        if (url.isLobby()) {
            throw Refusals.badRequest("The countdown must lead to a map other than Lobby.");
        }
        LobbySettings accepted =
                on(TravelUrl.parse(url.map()), settings.setMap(url.toString()).build());
        on(url, accepted);
        return accepted;
    }

    /** The settings that a match at this URL is played by. */
    public LobbySettings on(TravelUrl url, LobbySettings settings) {
        int seconds = url.number("MatchSeconds", settings.getMatchSeconds());
        int windowMs = url.number("RewindWindowMs", settings.getRewindWindowMs());
        int killLimit = url.number("KillLimit", settings.getKillLimit());
        checkRange("The kill limit", killLimit, 0, Limits.MAX_KILL_LIMIT, "");
        checkRange("A match", seconds, Limits.MIN_MATCH_SECONDS, Limits.MAX_MATCH_SECONDS, " seconds");
        checkRange("The rewind window", windowMs, Limits.MIN_REWIND_WINDOW_MS, Limits.MAX_REWIND_WINDOW_MS, " ms");
        return game.rules(
                url,
                settings.toBuilder()
                        .setMatchSeconds(seconds)
                        .setRewindWindowMs(windowMs)
                        .setKillLimit(killLimit)
                        .build());
    }

    /** The settings of the lobby's running match, which later changes do not touch. Its length is its timer's. */
    public LobbySettings played(LobbyState lobby) {
        World world = lobby.getWorld();
        // Merging skips what is unset, as it is from a server of 0.1.0.
        return on(TravelUrl.parse(world.getUrl()), lobby.getSettings()).toBuilder()
                .mergeFrom(LobbySettings.newBuilder()
                        .setRule(world.getRule())
                        .setRewindWindowMs(world.getRewindWindowMs())
                        .build())
                .setTeams(world.getTeams())
                .setFriendlyFire(world.getFriendlyFire())
                .setKillLimit(world.getKillLimit())
                .build();
    }

    /** Where a host's order to travel leads from the lobby's present map. */
    public TravelUrl destination(LobbyState lobby, String order, boolean absolute) {
        TravelUrl url = known(TravelUrl.parse(lobby.getWorld().getUrl()).resolve(order, absolute));
        on(url, lobby.getSettings());
        return url;
    }

    /** The URL with its map spelt as the game spells it. */
    public TravelUrl known(TravelUrl url) {
        List<String> maps = Stream.concat(Stream.of(TravelUrl.LOBBY.map()), game.maps().stream())
                .toList();
        return maps.stream()
                .filter(url.map()::equalsIgnoreCase)
                .findFirst()
                .map(map -> new TravelUrl(map, url.options()))
                .orElseThrow(() -> Refusals.badRequest("There is no map called \"" + Names.clean(url.map())
                        + "\"; the maps are " + String.join(", ", maps) + "."));
    }

    /** The label of the game's skin of this name, in any case. */
    public Optional<String> skin(String name) {
        return game.skins().stream()
                .map(GameSkin::label)
                .filter(name::equalsIgnoreCase)
                .findFirst();
    }

    private static void checkRange(String what, int value, int least, int most, String unit) {
        if (value < least || value > most) {
            throw Refusals.badRequest(what + " must be from " + least + " to " + most + unit + ".");
        }
    }
}
