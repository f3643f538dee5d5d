package dev.rewound.ui.menu;

import com.google.common.primitives.Ints;
import dev.rewound.address.Address;
import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.Names;
import dev.rewound.ui.lobby.LobbyFormModel;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The Host dialog while it is filled in. It belongs to the JavaFX thread. */
final class HostModel {
    private static final int HIGHEST_PORT = 65_535;

    final LobbyFormModel form;
    final StringProperty port = new SimpleStringProperty(Integer.toString(Address.DEFAULT_PORT));
    final BooleanProperty thisMachineOnly = new SimpleBooleanProperty();

    HostModel(String playerName) {
        form = newLobbyOf(playerName);
    }

    static LobbyFormModel newLobbyOf(String playerName) {
        String name = Names.clean(playerName);
        return new LobbyFormModel(
                name.isEmpty()
                        ? ArenaGame.DEFAULTS
                        : ArenaGame.DEFAULTS.toBuilder()
                                .setTitle(name + "'s lobby")
                                .build());
    }

    /** The plan, or nothing and a problem in the form. */
    Optional<HostPlan> accept() {
        Integer number = Ints.tryParse(port.get().strip());
        if (number == null || number < 0 || number > HIGHEST_PORT) {
            form.problem().set("The port must be from 1 to " + HIGHEST_PORT + ", or 0 for any free one.");
            return Optional.empty();
        }
        return form.accept().map(settings -> new HostPlan(settings, form.password(), number, thisMachineOnly.get()));
    }
}
