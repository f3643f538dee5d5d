package dev.rewound.ui.app;

import static dev.rewound.ui.theme.Widgets.button;
import static dev.rewound.ui.theme.Widgets.withId;

import dev.rewound.address.Address;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;

/** Says what went wrong, and offers the way on and the way back. */
final class EndReasonScreen extends StackPane {
    private final Node firstFocus;

    /** The focus starts on the first remedy, unless that is a risk for the user to weigh. */
    EndReasonScreen(String title, String text, Runnable back, List<Node> remedies) {
        Node menu = withId("back", button("Back to the menu", back));
        List<Node> actions = new ArrayList<>(remedies);
        actions.add(menu);
        firstFocus = actions.get(0).getStyleClass().contains("danger") ? menu : actions.get(0);
        getChildren().add(Placeholder.error(title, text, actions.toArray(Node[]::new)));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                back.run();
            }
        });
    }

    static EndReasonScreen of(
            EndReason reason, Address address, Network network, Consumer<Address> retry, Runnable back) {
        List<Node> remedies = switch (reason.remedy()) {
            case NONE -> List.of();
            case TRY_AGAIN -> List.of(remedy("Try again", "accent", () -> retry.accept(address)));
            case ENTER_PASSWORD -> passwordPrompt(typed -> retry.accept(address.withOption(Address.PASSWORD, typed)));
            case TRUST_CERTIFICATE ->
                List.of(remedy(
                        "Trust the new certificate",
                        "danger",
                        () -> retry.accept(network.acceptChangedCertificate(address))));
            case ALLOW_PLAINTEXT ->
                List.of(remedy("Join without encryption", "danger", () -> {
                    network.allowPlaintext(address);
                    retry.accept(address);
                }));
        };
        return new EndReasonScreen(reason.title(), reason.text(), back, remedies);
    }

    static Node remedy(String text, String styleClass, Runnable action) {
        return withId("remedy", button(text, action, styleClass));
    }

    @Override
    public void requestFocus() {
        firstFocus.requestFocus();
    }

    private static List<Node> passwordPrompt(Consumer<String> join) {
        PasswordField password = Widgets.named(new PasswordField(), "password", "Password");
        password.setPromptText("Password");
        password.setOnAction(event -> join.accept(password.getText()));
        return List.of(password, remedy("Join", "accent", () -> join.accept(password.getText())));
    }
}
