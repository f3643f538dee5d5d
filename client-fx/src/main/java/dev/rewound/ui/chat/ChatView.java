package dev.rewound.ui.chat;

import static dev.rewound.ui.theme.Widgets.label;

import dev.rewound.protocol.Team;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** The lobby's chat, and the field to write in. A line that cannot be sent stays in the field. */
public final class ChatView extends VBox {
    private final ChatField input;

    /** @param team this member's number for it, or 0 */
    public ChatView(ChatModel model, ChatDraft draft, ObservableValue<Integer> team) {
        input = Widgets.named(new ChatField(draft, () -> {}), "chat-input", "Write to the lobby");
        input.promptTextProperty().bind(draft.toTeam.map(toTeam -> toTeam ? "Say to your team" : "Say something"));
        ToggleButton toTeam =
                Widgets.named(Widgets.literal(new ToggleButton("Team")), "team-chat", "Write to your team alone");
        toTeam.selectedProperty().bindBidirectional(draft.toTeam);
        toTeam.setOnAction(event -> input.continueTyping());
        team.subscribe(number -> {
            TeamColors.apply(Team.numbered(number), toTeam);
            toTeam.pseudoClassStateChanged(PseudoClass.getPseudoClass("no-team"), number == 0);
            // A line that was begun for the team must not go to everyone unnoticed.
            if (number == 0 && input.getLength() == 0) {
                draft.toTeam.set(false);
            }
        });
        Widgets.shownWhen(
                Bindings.createBooleanBinding(() -> team.getValue() != 0 || draft.toTeam.get(), team, draft.toTeam),
                toTeam);
        Theme.addStylesheet(this, ChatView.class, "chat.css");

        getStyleClass().add("stack");
        getChildren()
                .addAll(
                        label("CHAT", "caption"),
                        Widgets.growing(new ChatLinesView(model.lines)),
                        Widgets.row(Widgets.growing(input), toTeam));
    }

    public void continueTyping() {
        input.continueTyping();
    }
}
