package dev.rewound.ui.invite;

import static dev.rewound.ui.theme.Widgets.growing;
import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.named;
import static dev.rewound.ui.theme.Widgets.row;
import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.ui.theme.CopyButton;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.ToggleSwitch;

/** An invite to copy for each way into the lobby. */
public final class InviteSheet extends Sheet {

    public InviteSheet(InviteModel model) {
        super("Invite players", "roomy");

        VBox list = Widgets.vbox("invites");
        for (Invite invite : model.invites) {

            list.getChildren()
                    .add(Widgets.vbox(
                            "field",
                            row(label(invite.title(), "strong"), label(invite.whom(), "muted")),
                            copyable("invite-text", invite.title(), new SimpleStringProperty(invite.text()))));
        }
        model.router.ifPresent(router -> list.getChildren().addAll(throughRouter(model, router), byPublicName(model)));
        add(
                Widgets.scrolling(list),
                label("Friends paste an invite under Join. It never holds the password.", "muted"));
        focusFirst(list.lookup("#copy-invite-text"));
    }

    private Node throughRouter(InviteModel model, RouterModel router) {
        ToggleSwitch open = Widgets.withId("open-router", new ToggleSwitch("Open the port on the router"));
        Label status =
                Widgets.withId("router-status", Widgets.wrapped(label(router.status.map(RouterModel.Status::text))));
        ObservableValue<String> invite = router.status.map(model::inviteThrough);
        open.selectedProperty().bindBidirectional(router.wanted);
        Subscription colour = router.status.subscribe(
                now -> status.getStyleClass().setAll("label", now.failed() ? "danger" : "muted"));
        whenClosed(colour::unsubscribe);
        return Widgets.vbox(
                "field",
                row(label("Through the router", "strong"), Widgets.spacer(), open),
                status,
                Widgets.shownWhen(
                        invite.map(text -> !text.isEmpty()),
                        copyable("internet-invite", "Through the router", invite)));
    }

    private static Node byPublicName(InviteModel model) {
        TextField name = Widgets.input("public-name", new TextField(), model.publicName);
        name.setPromptText("Your public name or IP address");
        name.setAccessibleText(name.getPromptText());
        return Widgets.vbox(
                "field",
                row(label("Public name", "strong"), label(model.publicHint, "muted")),
                name,
                Widgets.shownWhen(
                        model.publicInvite.isNotEmpty(), copyable("public-invite", "Public name", model.publicInvite)));
    }

    private static Node copyable(String id, String title, ObservableValue<String> invite) {
        TextField text = growing(named(new TextField(), id, title + " invite"));
        text.textProperty().bind(invite);
        text.setEditable(false);
        text.setFocusTraversable(false);
        Button copy = CopyButton.of("copy-" + id, invite::getValue);
        copy.getStyleClass().remove("small");
        copy.setAccessibleText("Copy the invite: " + title);
        return row(styled(text, "mono"), copy);
    }
}
