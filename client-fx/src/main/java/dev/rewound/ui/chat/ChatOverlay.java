package dev.rewound.ui.chat;

import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The latest lines of chat over a match or a broadcast, and the field to add one. For the JavaFX thread. */
public final class ChatOverlay extends VBox {
    private final ObjectProperty<List<String>> texts = new SimpleObjectProperty<>(List.of());
    private final ChatDraft draft;
    private final BooleanProperty typing;
    private final ChatField field;

    /** The field shows while {@code typing} is set. */
    public ChatOverlay(String fieldId, ChatDraft draft, BooleanProperty typing) {
        this.draft = draft;
        this.typing = typing;
        VBox lines = Widgets.vbox("lines");
        lines.setMouseTransparent(true);
        texts.subscribe(now -> lines.getChildren()
                .setAll(now.stream().map(text -> Widgets.label(text, "glass")).toList()));
        field = Widgets.named(new ChatField(draft, this::close), fieldId, "Chat message");
        field.promptTextProperty()
                .bind(draft.toTeam.map(team -> (team ? "Say to your team" : "Say to everyone") + " · Esc to close"));
        Label toTeam = Widgets.shownWhen(typing.and(draft.toTeam), Widgets.label("To your team", "glass", "strong"));
        getChildren().addAll(lines, toTeam, Widgets.shownWhen(typing, field));
    }

    public void show(List<String> lines) {
        texts.set(lines);
    }

    public void open(boolean toTeam) {
        draft.toTeam.set(toTeam);
        typing.set(true);
        // Later, or the key that opened the field would be typed into it.
        Platform.runLater(field::continueTyping);
    }

    /** Opens the field at once, with the line that was begun on another screen. */
    public void continueTyping() {
        typing.set(true);
        field.continueTyping();
    }

    private void close() {
        draft.toTeam.set(false);
        typing.set(false);
    }
}
