package dev.rewound.ui.chat;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.protocol.Team;
import dev.rewound.text.UserText;
import dev.rewound.ui.scores.TeamColors;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.ChatLine;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** The lobby's chat, and the field to write in. A line that cannot be sent stays in the field. */
public final class ChatView extends VBox {
    private final ChatField input;
    private final ListView<ChatLine> lines;
    private boolean linesChanged;

    /** @param team this member's number for it, or 0 */
    public ChatView(ChatModel model, ChatDraft draft, ObservableValue<Integer> team) {
        lines = Widgets.named(new ListView<>(model.lines), "chat", "Chat");
        lines.setCellFactory(list -> new Row());
        lines.setPlaceholder(label("Nobody has spoken yet.", "muted"));
        lines.getItems().addListener((ListChangeListener<ChatLine>) change -> {
            linesChanged = true;
            requestLayout();
        });
        input = Widgets.named(new ChatField(draft, () -> {}), "chat-input", "Write to the lobby");
        input.promptTextProperty().bind(draft.toTeam.map(toTeam -> toTeam ? "Say to your team" : "Say something"));
        ToggleButton toTeam =
                Widgets.named(Widgets.literal(new ToggleButton("Team")), "team-chat", "Write to your team alone");
        toTeam.selectedProperty().bindBidirectional(draft.toTeam);
        toTeam.setOnAction(event -> input.continueTyping());
        team.subscribe(number -> {
            TeamColors.apply(Team.numbered(number).orElse(null), toTeam);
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
                        Widgets.growing(styled(lines, "chat", "plain-list")),
                        Widgets.row(Widgets.growing(input), toTeam));
    }

    /** A list can scroll to a new line only once it has measured it. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (linesChanged) {
            linesChanged = false;
            lines.layout();
            lines.scrollTo(lines.getItems().size() - 1);
        }
    }

    public void continueTyping() {
        input.continueTyping();
    }

    private static final class Row extends ListCell<ChatLine> {
        private final Text speaker = styled(new Text(), "speaker");
        private final Text words = new Text();
        private final Text channel = styled(new Text(), "channel");
        private final TextFlow flow = new TextFlow();

        @Override
        protected void updateItem(@Nullable ChatLine line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(empty ? null : flow);
            if (line != null) {
                speaker.setText(line.getName().isEmpty() ? "" : UserText.isolated(line.getName()) + "  ");
                words.setText(line.getText());
                channel.setText(line.getTeam() == 0 ? "" : "Team  ");
                TeamColors.apply(Team.numbered(line.getTeam()).orElse(null), flow);
                flow.getStyleClass().setAll(line.getTeam() == 0 ? "to-all" : "to-team");
                words.getStyleClass().setAll(line.getName().isEmpty() ? "server" : "words");
                // An empty text would lend its style to the next one's first letter.
                flow.getChildren()
                        .setAll(Stream.of(channel, speaker, words)
                                .filter(text -> !text.getText().isEmpty())
                                .toList());
                setAccessibleText(channel.getText() + speaker.getText() + line.getText());
            }
        }

        /** A list cell asks its graphic for a height at no width, at which nothing wraps. */
        @Override
        protected double computePrefHeight(double width) {
            double sides = snappedLeftInset() + snappedRightInset();
            return snappedTopInset() + flow.prefHeight(width < 0 ? width : width - sides) + snappedBottomInset();
        }
    }
}
