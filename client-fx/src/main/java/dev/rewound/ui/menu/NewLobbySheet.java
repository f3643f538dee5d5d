package dev.rewound.ui.menu;

import dev.rewound.address.Address;
import dev.rewound.ui.lobby.LobbyForm;
import dev.rewound.ui.lobby.LobbyFormModel;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.control.TextField;

/** A new lobby: hosted here, or made on a server. */
final class NewLobbySheet extends Sheet {
    private NewLobbySheet(String title, LobbyForm form, String verb, Runnable confirm) {
        super(title);
        add(form);
        addActions(Widgets.button("Cancel", this::close), confirmButton(verb, confirm));
        focusFirst(form.firstField());
    }

    static Sheet hosted(String playerName, MenuActions actions) {
        HostModel model = new HostModel(playerName);
        LobbyForm form = new LobbyForm(model.form);
        form.addField(Widgets.field("Port", Widgets.input("port", new TextField(), model.port)));
        form.addSwitch(Widgets.check("this-machine-only", "This computer only", model.thisMachineOnly));
        return new NewLobbySheet(
                "Host a lobby", form, "Host", () -> model.accept().ifPresent(actions::host));
    }

    static Sheet on(Address server, String playerName, MenuActions actions) {
        LobbyFormModel model = HostModel.newLobbyOf(playerName);
        return new NewLobbySheet(
                "New lobby on " + server.hostAndPort(),
                new LobbyForm(model),
                "Create",
                () -> model.accept()
                        .ifPresent(settings ->
                                actions.create(server.withOption(Address.PASSWORD, model.password()), settings)));
    }
}
