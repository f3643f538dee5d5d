package dev.rewound.lobby;

import dev.rewound.game.LobbyRules;
import dev.rewound.lobby.member.LobbyPassword;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.protocol.Names;
import dev.rewound.protocol.Protocol;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal.Reason;

/** Checks a login, and puts what a person typed into the form that a lobby relies on. */
public final class LoginValidator {
    private LoginValidator() {}

    public static Login accepted(Login wanted, LobbyServerOptions options, String address) {
        checkProtocol(wanted.getProtocol());
        Limits.checkedOptions(wanted.getOptionsMap());
        Login login = options.loginStep().review(wanted, address);
        LobbyRules rules = options.rulesOf(login.getGame().strip());
        LobbyPassword.checkLength(login.getPassword());
        String name = Names.accepted(login.getName());
        Login.Builder accepted = login.toBuilder()
                .setName(name)
                .setGame(rules.game().name())
                .setSkin(rules.skin(login.getSkin().strip())
                        .orElse(rules.game().skins().get(0).label()))
                .setCode(LobbyCodes.normal(login.getCode()));
        if (login.hasCreate()) {
            accepted.setCreate(rules.accepted(titled(login.getCreate(), name + "'s lobby")));
        }
        return accepted.build();
    }

    static LobbySettings titled(LobbySettings settings, String ifBlank) {
        return Names.clean(settings.getTitle()).isEmpty()
                ? settings.toBuilder().setTitle(ifBlank).build()
                : settings;
    }

    private static void checkProtocol(int version) {
        if (version != Protocol.VERSION) {
            boolean older = Integer.compareUnsigned(version, Protocol.VERSION) < 0;
            throw Refusals.refuse(
                    Reason.PROTOCOL_MISMATCH,
                    "The server runs " + (older ? "a newer" : "an older") + " version of Rewound than you do (protocol "
                            + Protocol.VERSION + ", yours is " + Integer.toUnsignedString(version) + ").");
        }
    }
}
