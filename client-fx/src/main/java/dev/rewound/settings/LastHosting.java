package dev.rewound.settings;

import com.google.protobuf.TextFormat;
import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.RefusedException;
import dev.rewound.v1.LobbySettings;

/**
 * How a lobby was last hosted, so that the same invite works next time. The rules are kept whole, in protobuf's text format,
 * so a new rule is remembered with no change here. The password is never kept.
 *
 * @param code empty before the first time
 */
public record LastHosting(LobbySettings rules, String code, int port, boolean thisMachineOnly) {
    public static LastHosting in(Settings settings) {
        String code = LobbyCodes.normal(settings.get(Setting.HOST_CODE));
        return new LastHosting(
                parse(settings.get(Setting.HOST_RULES)),
                LobbyCodes.wellFormed(code) ? code : "",
                settings.get(Setting.HOST_PORT),
                settings.get(Setting.HOST_THIS_MACHINE_ONLY));
    }

    /** Whether the remembered code has ever been in a list that other computers could read. */
    public static boolean codeWasListed(Settings settings) {
        return settings.get(Setting.HOST_CODE_LISTED);
    }

    public void saveIn(Settings settings) {
        boolean listedNow = !rules.getUnlisted() && !thisMachineOnly;
        settings.set(
                Setting.HOST_CODE_LISTED,
                listedNow || (codeWasListed(settings) && code.equals(settings.get(Setting.HOST_CODE))));
        LobbySettings.Builder kept = rules.toBuilder().clearLocked();
        if (rules.getTitle().equals(usualTitle(settings.get(Setting.NAME)))) {
            // So that it follows the player's name.
            kept.clearTitle();
        }
        settings.set(
                Setting.HOST_RULES,
                TextFormat.printer()
                        .emittingSingleLine(true)
                        .printToString(kept)
                        .strip());
        settings.set(Setting.HOST_CODE, code);
        settings.set(Setting.HOST_PORT, port);
        settings.set(Setting.HOST_THIS_MACHINE_ONLY, thisMachineOnly);
    }

    /** The title of a lobby that its host has not named. */
    public static String usualTitle(String playerName) {
        String name = Names.clean(playerName);
        return name.isEmpty() ? ArenaGame.DEFAULTS.getTitle() : name + "'s lobby";
    }

    private static LobbySettings parse(String text) {
        if (text.isEmpty()) {
            return ArenaGame.DEFAULTS.toBuilder().clearTitle().build();
        }
        LobbySettings.Builder rules = LobbySettings.newBuilder();
        try {
            TextFormat.Parser.newBuilder().setAllowUnknownFields(true).build().merge(text, rules);
            return ArenaGame.RULES.accepted(rules.build()).toBuilder()
                    .setTitle(rules.getTitle())
                    .build();
        } catch (TextFormat.ParseException | RefusedException editedByHand) {
            // Of the two mistakes, hiding a public lobby is the one that does no harm.
            return ArenaGame.DEFAULTS.toBuilder().clearTitle().setUnlisted(true).build();
        }
    }
}
