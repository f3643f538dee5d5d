package dev.rewound.ui.match;

import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatField;
import dev.rewound.ui.theme.Widgets;
import javafx.application.Platform;
import javafx.scene.layout.VBox;

/** The latest lines of chat, and the field to add one. For the JavaFX thread. */
final class ChatOverlay extends VBox {
    private final MatchViewModel model;
    private final ChatDraft draft;
    private final ChatField field;

    ChatOverlay(MatchViewModel model, ChatDraft draft) {
        this.model = model;
        this.draft = draft;
        Widgets.styled(this, "match-chat");
        VBox lines = Widgets.styled(new VBox(), "lines");
        lines.setMouseTransparent(true);
        model.chat.subscribe(texts -> lines.getChildren()
                .setAll(texts.stream().map(text -> Widgets.label(text, "glass")).toList()));
        field = Widgets.named(new ChatField(draft, this::close), "match-chat", "Chat message");
        field.promptTextProperty()
                .bind(draft.toTeam.map(team -> (team ? "Say to your team" : "Say to everyone") + " · Esc to close"));

        getChildren()
                .addAll(
                        lines,
                        Widgets.shownWhen(
                                model.chatting.and(draft.toTeam), Widgets.label("To your team", "glass", "strong")),
                        Widgets.shownWhen(model.chatting, field));
        field.visibleProperty().subscribe(shown -> {
            if (shown) {
                // Later, or the key that opened the field would be typed into it.
                Platform.runLater(field::continueTyping);
            }
        });
    }

    /** Without a team, the line goes to everyone. */
    void open(boolean toTeam) {
        draft.toTeam.set(toTeam && model.team.get() != null);
        model.chatting.set(true);
    }

    private void close() {
        draft.toTeam.set(false);
        model.chatting.set(false);
    }

    void continueTyping() {
        field.continueTyping();
    }
}
