package dev.rewound.ui.rules;

import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import java.util.function.Consumer;

/** Where the host changes the lobby's settings. */
public final class LobbySettingsSheet extends Sheet {
    public LobbySettingsSheet(LobbySettings settings, Consumer<HostCommand> host) {
        super("Rules");
        LobbyFormModel model = new LobbyFormModel(settings);
        LobbyForm form = new LobbyForm(model);
        form.addSwitch(Widgets.check("locked", "Locked: nobody new", model.locked));
        add(form);
        addCancelAnd(
                "Apply",
                () -> model.accept().ifPresent(accepted -> {
                    model.commandsFor(accepted).forEach(host);
                    close();
                }));
        focusFirst(form.firstField());
    }
}
