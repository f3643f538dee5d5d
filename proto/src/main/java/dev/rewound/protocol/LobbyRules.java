package dev.rewound.protocol;

import dev.rewound.rewind.Rule;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.GameMap;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A lobby's settings: their defaults, their ranges, and the map options that override them for one match. */
public final class LobbyRules {
    public static final LobbySettings DEFAULTS = LobbySettings.newBuilder()
            .setTitle("Open lobby")
            .setSize(16)
            .setPlayersNeeded(2)
            .setMap(GameMap.ARENA.label())
            .setMatchSeconds(300)
            .setCountdownSeconds(10)
            .setRule(Rule.EXACT.label())
            .setRewindWindowMs(1000)
            .build();

    public static final String MATCH_SECONDS_OPTION = "MatchSeconds";
    public static final String RULE_OPTION = "Rule";
    public static final String REWIND_WINDOW_OPTION = "RewindWindowMs";

    private LobbyRules() {}

    /** The settings with a default for each zero or empty field, or a {@link RefusedException} naming the bad one. */
    public static LobbySettings accepted(LobbySettings wanted) {
        LobbySettings.Builder settings = DEFAULTS.toBuilder()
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
        TravelUrl url = TravelUrl.LOBBY.resolve(settings.getMap(), true);
        if (url.map() == GameMap.LOBBY) {
            throw Refusals.badRequest("The countdown must lead to a map other than Lobby.");
        }
        LobbySettings accepted = playable(settings.setMap(url.toString()));
        on(url, accepted);
        return accepted;
    }

    /** The settings that a match at this URL is played by, or a {@link RefusedException} naming the bad option. */
    public static LobbySettings on(TravelUrl url, LobbySettings settings) {
        return playable(settings.toBuilder()
                .setMatchSeconds(url.number(MATCH_SECONDS_OPTION, settings.getMatchSeconds()))
                .setRewindWindowMs(url.number(REWIND_WINDOW_OPTION, settings.getRewindWindowMs()))
                .setRule(url.option(RULE_OPTION).orElse(settings.getRule())));
    }

    public static Rule rule(String label) {
        return Rule.named(label)
                .orElseThrow(() -> Refusals.badRequest("The rewind rule must be one of "
                        + Arrays.stream(Rule.values()).map(Rule::label).collect(Collectors.joining(", "))
                        + "."));
    }

    private static LobbySettings playable(LobbySettings.Builder settings) {
        checkRange(
                "A match", settings.getMatchSeconds(), Limits.MIN_MATCH_SECONDS, Limits.MAX_MATCH_SECONDS, " seconds");
        checkRange(
                "The rewind window",
                settings.getRewindWindowMs(),
                Limits.MIN_REWIND_WINDOW_MS,
                Limits.MAX_REWIND_WINDOW_MS,
                " ms");
        return settings.setRule(rule(settings.getRule()).label()).build();
    }

    private static void checkRange(String what, int value, int least, int most, String unit) {
        if (value < least || value > most) {
            throw Refusals.badRequest(what + " must be from " + least + " to " + most + unit + ".");
        }
    }
}
