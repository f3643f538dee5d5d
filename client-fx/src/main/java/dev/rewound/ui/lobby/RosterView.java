package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.label;

import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Everyone in the lobby with score and ping. A click or Enter opens what can be done about one of them. */
final class RosterView extends ListView<Seat> {
    private static final int PORTRAIT_SIDE = 32;
    private static final int SLOW_PING_MS = 150;

    private final LobbyModel model;

    RosterView(LobbyModel model, Consumer<Seat> open) {
        super(model.roster);
        this.model = model;
        Widgets.named(this, "roster", "Players; press Enter for a player's options");
        getStyleClass().addAll("roster", "plain-list");
        Widgets.openRows(this, Row::new, open);
        model.chat().muted.addListener((InvalidationListener) changed -> refresh());
    }

    private final class Row extends ListCell<Seat> {
        @Override
        protected void updateItem(@Nullable Seat seat, boolean empty) {
            super.updateItem(seat, empty);
            setGraphic(empty || seat == null ? null : content(seat));
            setAccessibleText(
                    empty || seat == null
                            ? null
                            : seat.getName() + ", " + model.facts().role(seat) + ", " + seat.getPingMs() + " ms");
        }

        private HBox content(Seat seat) {
            Label role = label(model.watch(facts -> facts.role(seat)), "muted", "text-small");
            VBox who = Widgets.growing(new VBox(
                    label(seat.getName(), "strong"),
                    Widgets.shownWhen(role.textProperty().isNotEmpty(), role)));
            HBox row = Widgets.row(Portraits.of(LobbyFacts.skinOf(seat), PORTRAIT_SIDE), who);
            if (model.chat().isMuted(seat)) {
                row.getChildren().add(Widgets.icon(Feather.VOLUME_X));
            }
            if (seat.getReady() && !seat.getBot()) {
                row.getChildren().add(label("ready", "chip", "success"));
            }
            row.getChildren().addAll(connection(seat), Widgets.icon(Feather.MORE_VERTICAL));
            return row;
        }

        private static Label connection(Seat seat) {
            if (!seat.getConnected()) {
                return label("away", "chip", "danger");
            }
            return label(seat.getPingMs() + " ms", "chip", seat.getPingMs() < SLOW_PING_MS ? "muted" : "warning");
        }
    }
}
