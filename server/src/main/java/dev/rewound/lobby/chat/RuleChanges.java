package dev.rewound.lobby.chat;

import dev.rewound.v1.LobbySettings;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Says in a few words what each changed setting now is. */
final class RuleChanges {
    private static final List<Function<LobbySettings, String>> PHRASES = List.of(
            settings -> "map " + settings.getMap(),
            settings -> settings.getTeams() == 0 ? "no teams" : settings.getTeams() + " teams",
            settings -> settings.getFriendlyFire() ? "friendly fire on" : "friendly fire off",
            settings -> String.format(
                    Locale.ROOT,
                    "time limit %d:%02d",
                    settings.getMatchSeconds() / 60,
                    settings.getMatchSeconds() % 60),
            settings -> settings.getKillLimit() == 0 ? "no kill limit" : "kill limit " + settings.getKillLimit(),
            settings -> settings.getWaitForReady() ? "wait until everyone is ready" : "start without waiting for Ready",
            settings -> "players needed " + settings.getPlayersNeeded(),
            settings -> "room for " + settings.getSize(),
            settings -> "countdown " + settings.getCountdownSeconds() + " s",
            settings -> "rewind rule " + settings.getRule(),
            settings -> "rewind window " + settings.getRewindWindowMs() + " ms",
            settings -> settings.getSpectatorDelaySeconds() == 0
                    ? "no spectator delay"
                    : "spectator delay " + settings.getSpectatorDelaySeconds() + " s",
            settings -> settings.getUnlisted() ? "private" : "public",
            settings -> settings.getLocked() ? "locked" : "unlocked",
            settings -> settings.getHasPassword() ? "password needed" : "no password",
            // Last, since a title in Hebrew would pull the digits of a later phrase into its own order.
            settings -> "title \"" + settings.getTitle() + "\"");

    private RuleChanges() {}

    static List<String> between(LobbySettings before, LobbySettings after) {
        return PHRASES.stream()
                .filter(phrase -> !phrase.apply(before).equals(phrase.apply(after)))
                .map(phrase -> phrase.apply(after))
                .toList();
    }
}
