package dev.rewound.lobby.options;

import com.google.protobuf.ByteString;
import dev.rewound.game.Game;
import dev.rewound.game.LobbyRules;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.Refusal;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which games a server has, and how it admits people.
 *
 * @param ownerKey empty on a dedicated server; otherwise the server has one lobby, made by the login with this key
 * @param games the first is for logins that name none
 */
public record LobbyServerOptions(
        ByteString ownerKey, List<LobbyRules> games, LoginStep loginStep, LobbyServerListener listener) {
    public static LobbyServerOptions dedicated() {
        return hosted(ByteString.EMPTY);
    }

    /** Like {@link #dedicated}, it has each {@link Game} that the class path offers as a service, in that order. */
    public static LobbyServerOptions hosted(ByteString ownerKey) {
        List<LobbyRules> games = ServiceLoader.load(Game.class).stream()
                .map(service -> new LobbyRules(service.get()))
                .toList();
        return new LobbyServerOptions(ownerKey, games, (login, address) -> login, new LobbyServerListener() {});
    }

    /** With these games alone. */
    public LobbyServerOptions withGames(Game... only) {
        return new LobbyServerOptions(
                ownerKey, Stream.of(only).map(LobbyRules::new).toList(), loginStep, listener);
    }

    public LobbyServerOptions withLoginStep(LoginStep step) {
        return new LobbyServerOptions(ownerKey, games, step, listener);
    }

    public LobbyServerOptions withListener(LobbyServerListener newListener) {
        return new LobbyServerOptions(ownerKey, games, loginStep, newListener);
    }

    public boolean isHosted() {
        return !ownerKey.isEmpty();
    }

    /** The rules of the game of this name, or of the default for an empty one. Refuses a game that the server lacks. */
    public LobbyRules rulesOf(String name) {
        Limits.checkLength("A game's name", name, Limits.TITLE_LENGTH);
        return games.stream()
                .filter(rules -> name.isEmpty() || rules.game().name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Refusals.refuse(
                        Refusal.Reason.WRONG_GAME,
                        "This server has no game called \"" + Names.clean(name) + "\"; its games are "
                                + games.stream()
                                        .map(rules -> rules.game().name())
                                        .collect(Collectors.joining(", ")) + "."));
    }
}
