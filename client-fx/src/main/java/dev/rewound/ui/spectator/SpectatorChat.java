package dev.rewound.ui.spectator;

import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.chat.ChatField;
import dev.rewound.ui.spectator.model.SpectatorChatModel;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;

/** The latest lines of chat, and the field to add one. JavaFX thread. */
final class SpectatorChat extends VBox {
    final BooleanProperty typing = new SimpleBooleanProperty();

    private final SpectatorChatModel model;
    private final VBox lines = Widgets.styled(new VBox(), "lines");
    private final ChatField field;
    private List<String> shown = List.of();

    SpectatorChat(SpectatorChatModel model, ChatDraft draft, ObservableValue<Boolean> linesShown) {
        this.model = model;
        Widgets.styled(this, "spectator-chat", "operator").setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
        lines.setMouseTransparent(true);
        field = Widgets.named(new ChatField(draft, () -> typing.set(false)), "spectator-chat", "Message to everyone");
        field.setPromptText("Say something · Esc to close");
        getChildren().addAll(Widgets.shownWhen(linesShown, lines), Widgets.shownWhen(typing, field));
    }

    void startTyping() {
        typing.set(true);
        field.continueTyping();
    }

    void refresh() {
        List<String> texts = model.lines(typing.get());
        if (!texts.equals(shown)) {
            shown = texts;
            lines.getChildren()
                    .setAll(texts.stream()
                            .map(text -> Widgets.label(text, "glass"))
                            .toList());
        }
    }
}
