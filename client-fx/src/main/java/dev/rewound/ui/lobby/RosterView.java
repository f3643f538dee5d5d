package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.label;

import dev.rewound.protocol.Team;
import dev.rewound.ui.lobby.LobbyFacts.Member;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Everyone in the lobby with score and ping. A click or Enter opens what can be done about one of them. */
final class RosterView extends ListView<Member> {
    private static final int PORTRAIT_SIDE = 32;
    private static final int SLOW_PING_MS = 150;

    private final LobbyModel model;

    RosterView(LobbyModel model, Consumer<Seat> open) {
        super(model.roster);
        this.model = model;
        Widgets.named(this, "roster", "Players; press Enter for a player's options");
        getStyleClass().addAll("roster", "plain-list");
        Widgets.openRows(this, Row::new, member -> open.accept(member.seat()));
        model.chat().onMutedChange(this::refresh);
    }

    private final class Row extends ListCell<Member> {
        @Override
        protected void updateItem(@Nullable Member member, boolean empty) {
            super.updateItem(member, empty);
            setGraphic(null);
            setAccessibleText(null);
            if (!empty && member != null) {
                Seat seat = member.seat();
                setGraphic(content(seat, member.role()));
                setAccessibleText(seat.getName() + ", "
                        + Team.of(seat).map(team -> team.label() + " team, ").orElse("") + member.role() + ", "
                        + seat.getPingMs() + " ms");
            }
        }

        private HBox content(Seat seat, String role) {
            VBox who = Widgets.growing(new VBox(label(seat.getName(), "strong")));
            if (!role.isEmpty()) {
                who.getChildren().add(label(role, "muted", "text-small"));
            }
            HBox row = Widgets.row(Portraits.of(LobbyFacts.skinOf(seat), PORTRAIT_SIDE), who);
            if (model.chat().isMuted(seat)) {
                row.getChildren().add(Widgets.icon(Feather.VOLUME_X));
            }
            if (seat.getReady() && !seat.getBot()) {
                row.getChildren().add(label("ready", "chip", "success"));
            }
            Node menu = Widgets.icon(Feather.MORE_VERTICAL);
            menu.setVisible(!model.facts().isMe(seat));
            row.getChildren().addAll(connection(seat), menu);
            Team.of(seat).ifPresent(team -> TeamColors.apply(team, Widgets.styled(row, "on-team")));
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
