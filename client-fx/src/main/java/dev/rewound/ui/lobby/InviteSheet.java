package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.growing;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.named;
import static dev.rewound.ui.theme.Widgets.row;
import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** An invite to copy for each way into the lobby. */
final class InviteSheet extends Sheet {
    private final Consumer<String> notices;

    InviteSheet(InviteModel model, Consumer<String> notices) {
        super("Invite players");
        this.notices = notices;
        VBox list = Widgets.column();
        for (Invite invite : model.invites) {

            list.getChildren()
                    .add(styled(
                            new VBox(
                                    row(label(invite.title(), "strong"), label(invite.whom(), "muted")),
                                    copyable(invite.title(), new SimpleStringProperty(invite.text()))),
                            "field"));
        }
        if (model.offersPublicName) {
            TextField name = Widgets.input("public-name", new TextField(), model.publicName);
            name.setPromptText("Your public name or IP address");
            name.setAccessibleText(name.getPromptText());
            list.getChildren()
                    .add(styled(
                            new VBox(
                                    row(label("Public name", "strong"), label(model.publicHint, "muted")),
                                    name,
                                    Widgets.shownWhen(
                                            model.publicInvite.isNotEmpty(),
                                            copyable("Public name", model.publicInvite))),
                            "field"));
        }
        add(
                Widgets.scrolling(list),
                label("Friends paste an invite under Join. It never holds the password.", "muted"));
        focusFirst(list.lookup(".copy"));
    }

    private Node copyable(String title, StringProperty invite) {
        TextField text = growing(named(new TextField(), "invite-text", title + " invite"));
        text.textProperty().bind(invite);
        text.setEditable(false);
        text.setFocusTraversable(false);
        Button copy = Widgets.button(
                "Copy",
                Feather.COPY,
                () -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, invite.get()));
                    notices.accept("The invite is copied.");
                },
                "copy");
        copy.setAccessibleText("Copy the invite: " + title);
        return row(styled(text, "mono"), copy);
    }
}
