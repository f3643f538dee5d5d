package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.label;
import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.text.UserText;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatField;
import dev.rewound.ui.theme.Widgets;
import javafx.collections.ListChangeListener;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** The lobby's chat, and the field to write in. A line that cannot be sent stays in the field. */
final class ChatView extends VBox {
    private final ChatField input;

    ChatView(LobbyModel model, ChatDraft draft) {
        ListView<ChatModel.Line> lines = Widgets.named(new ListView<>(model.chat().lines), "chat", "Chat");
        lines.setCellFactory(list -> new Row());
        lines.setPlaceholder(label("Nobody has spoken yet.", "muted"));
        lines.getItems().addListener((ListChangeListener<ChatModel.Line>)
                change -> lines.scrollTo(lines.getItems().size() - 1));
        input = Widgets.named(new ChatField(draft, () -> {}), "chat-input", "Write to the lobby");
        input.setPromptText("Say something");

        getStyleClass().add("stack");
        getChildren().addAll(label("CHAT", "caption"), Widgets.growing(styled(lines, "chat", "plain-list")), input);
    }

    void continueTyping() {
        input.continueTyping();
    }

    private static final class Row extends ListCell<ChatModel.Line> {
        private final Text speaker = styled(new Text(), "speaker");
        private final Text words = new Text();
        private final TextFlow flow = new TextFlow(speaker, words);

        @Override
        protected void updateItem(ChatModel.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(empty ? null : flow);
            if (line != null) {
                speaker.setText(line.speaker().isEmpty() ? "" : UserText.isolated(line.speaker()) + "  ");
                words.setText(line.text());
                words.getStyleClass().setAll(line.speaker().isEmpty() ? "server" : "words");
                setAccessibleText(speaker.getText() + line.text());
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
