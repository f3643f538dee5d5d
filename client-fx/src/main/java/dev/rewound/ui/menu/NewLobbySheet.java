package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.arena.ArenaGame;
import dev.rewound.settings.Settings;
import dev.rewound.ui.rules.LobbyForm;
import dev.rewound.ui.rules.LobbyFormModel;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** A new lobby: hosted here, or made on a server. */
final class NewLobbySheet extends Sheet {
    private NewLobbySheet(String title, Node content, LobbyForm form, String verb, Runnable confirm) {
        super(title);
        add(content);
        addCancelAnd(verb, confirm);
        focusFirst(form.firstField());
    }

    static Sheet hosted(Settings settings, MenuActions actions) {
        HostModel model = new HostModel(settings);
        LobbyForm form = new LobbyForm(model.form);
        form.addField(Widgets.field("Port", Widgets.input("port", new TextField(), model.port)));
        form.addSwitch(Widgets.check("this-machine-only", "This computer only", model.thisMachineOnly));
        Node code = Widgets.row(
                Widgets.label("Code", "caption"),
                Widgets.withId("host-code", Widgets.label(model.code, "chip", "accent", "mono")),
                Widgets.withId("renew-code", Widgets.button("Renew", Feather.REFRESH_CW, model::renewCode, "small")),
                Widgets.label(model.codeHint, "muted"));
        return new NewLobbySheet(
                "Host a lobby",
                Widgets.column(code, form),
                form,
                "Host",
                () -> model.accept().ifPresent(actions::host));
    }

    static Sheet on(Address server, String playerName, MenuActions actions) {
        LobbyFormModel model =
                HostModel.newLobby(ArenaGame.DEFAULTS.toBuilder().clearTitle().build(), playerName);
        LobbyForm form = new LobbyForm(model);
        return new NewLobbySheet(
                "New lobby on " + server.hostAndPort(),
                form,
                form,
                "Create",
                () -> model.accept()
                        .ifPresent(settings ->
                                actions.create(server.withOption(Address.PASSWORD, model.password()), settings)));
    }
}
