package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.growing;

import dev.rewound.protocol.Team;
import dev.rewound.text.UserText;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.Seat;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What can be done about another member: anyone may mute them, and the host may do the rest. */
final class MemberSheet extends Sheet {
    private final Seat seat;

    MemberSheet(LobbyModel model, Seat seat, boolean otherLobbies, Overlay overlay) {
        super(seat.getName(), "narrow");
        this.seat = seat;
        boolean muted = model.chat().isMuted(seat);
        Button mute = action(
                "mute",
                muted ? "Unmute" : "Mute",
                muted ? Feather.VOLUME_2 : Feather.VOLUME_X,
                member -> model.chat().setMuted(member, !muted));
        HBox hostOnly = Widgets.row(
                action("hand-over", "Make host", Feather.AWARD, model::handOver),
                action("kick", "Kick", Feather.USER_MINUS, model::kick),
                Widgets.styled(
                        action("ban", "Ban", Feather.SLASH, member -> overlay.show(banQuestion(model))), "danger"));
        hostOnly.getChildren().get(0).setDisable(seat.getBot() || seat.getSpectator());

        TextField code = growing(Widgets.named(new TextField(), "send-code", "Code of the lobby to send them to"));
        code.setPromptText("Code of another lobby on this server");
        Button send = action("send-away", "Send there", Feather.SEND, member -> model.sendAway(member, code.getText()));
        send.disableProperty().bind(code.textProperty().isEmpty());
        code.setOnAction(event -> send.fire());

        HBox moves = Widgets.row();
        for (Team team : model.facts().teams()) {
            if (team.number() != seat.getTeam()) {
                String id = "move-to-" + team.number();
                moves.getChildren()
                        .add(action(
                                id, "To " + team.label(), Feather.CORNER_UP_RIGHT, member -> model.move(member, team)));
            }
        }
        add(
                Widgets.row(mute, Widgets.shownWhen(model.watch(LobbyFacts::isHost), hostOnly)),
                Widgets.shownWhen(
                        model.watch(facts -> facts.isHost() && facts.teamsCanChange() && !seat.getSpectator()), moves),
                Widgets.shownWhen(model.watch(facts -> facts.isHost() && otherLobbies), Widgets.row(code, send)));
        focusFirst(mute);
    }

    private Sheet banQuestion(LobbyModel model) {
        return Sheet.question(
                "Ban " + UserText.isolated(seat.getName()) + "?",
                "They are removed now, and cannot join this lobby again until a host unbans them.",
                "Ban",
                () -> model.ban(seat));
    }

    private Button action(String id, String text, Ikon icon, Consumer<Seat> action) {
        return Widgets.withId(id, Widgets.button(text, icon, afterClosing(() -> action.accept(seat))));
    }
}
