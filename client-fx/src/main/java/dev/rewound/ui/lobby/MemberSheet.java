package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.growing;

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

    MemberSheet(LobbyModel model, Seat seat) {
        super(seat.getName());
        this.seat = seat;
        getStyleClass().add("narrow");
        boolean muted = model.chat().isMuted(seat);
        Button mute = action(
                "mute",
                muted ? "Unmute" : "Mute",
                muted ? Feather.VOLUME_2 : Feather.VOLUME_X,
                member -> model.chat().setMuted(member, !muted));
        HBox hostOnly = Widgets.row(
                action("hand-over", "Make host", Feather.AWARD, model::handOver),
                action("kick", "Kick", Feather.USER_MINUS, model::kick),
                Widgets.styled(action("ban", "Ban", Feather.SLASH, model::ban), "danger"));
        hostOnly.getChildren().get(0).setDisable(seat.getBot() || seat.getSpectator());

        TextField code = growing(Widgets.named(new TextField(), "send-code", "Code of the lobby to send them to"));
        code.setPromptText("Code of another lobby on this server");
        Button send = action("send-away", "Send there", Feather.SEND, member -> model.sendAway(member, code.getText()));
        send.disableProperty().bind(code.textProperty().isEmpty());
        code.setOnAction(event -> send.fire());

        add(
                Widgets.row(mute, Widgets.shownWhen(model.watch(LobbyFacts::isHost), hostOnly)),
                Widgets.shownWhen(model.watch(LobbyFacts::isHost), Widgets.row(code, send)));
        focusFirst(mute);
    }

    private Button action(String id, String text, Ikon icon, Consumer<Seat> action) {
        return Widgets.withId(id, Widgets.button(text, icon, () -> {
            action.accept(seat);
            close();
        }));
    }
}
