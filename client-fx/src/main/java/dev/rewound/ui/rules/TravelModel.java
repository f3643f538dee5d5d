package dev.rewound.ui.rules;

import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.RefusedException;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TravelOrder;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A travel order while it is typed, and where it would lead. It belongs to the JavaFX thread. */
final class TravelModel {
    /** A sentence: where everyone would arrive, or what is wrong with the order. */
    record Outcome(boolean possible, String text) {}

    final StringProperty url;
    final BooleanProperty absolute = new SimpleBooleanProperty();
    final BooleanProperty reconnect = new SimpleBooleanProperty();
    final ObjectBinding<Outcome> outcome;

    TravelModel(LobbyState lobby) {
        url = new SimpleStringProperty(lobby.getSettings().getMap());
        outcome = Bindings.createObjectBinding(() -> outcome(lobby), url, absolute);
    }

    HostCommand command(String order) {
        return HostCommand.newBuilder()
                .setTravel(TravelOrder.newBuilder()
                        .setUrl(order)
                        .setAbsolute(absolute.get())
                        .setReconnect(reconnect.get()))
                .build();
    }

    private Outcome outcome(LobbyState lobby) {
        try {
            TravelUrl next = ArenaGame.RULES.destination(lobby, url.get(), absolute.get());
            return new Outcome(true, "Everyone goes to " + next);
        } catch (RefusedException e) {
            return new Outcome(false, e.refusal().getText());
        }
    }
}
