package dev.rewound.ui.chat;

import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RefusedException;
import dev.rewound.session.Session;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The line being written. It lasts as long as the session, so a change of screen keeps it. For the JavaFX thread. */
public final class ChatDraft {
    /** Whether the line goes to the player's team alone. */
    public final BooleanProperty toTeam = new SimpleBooleanProperty();

    final StringProperty text = new SimpleStringProperty("");

    private final Session session;
    private final Consumer<String> notices;

    /** @param notices hears why a line could not be sent */
    public ChatDraft(Session session, Consumer<String> notices) {
        this.session = session;
        this.notices = notices;
    }

    /** Sends the line and returns true, or keeps it and says why not. */
    boolean send() {
        try {
            Limits.checkLength("A chat message", text.get(), Limits.CHAT_LENGTH);
        } catch (RefusedException e) {
            notices.accept(e.refusal().getText());
            return false;
        }
        if (session.status() != Session.Status.JOINED) {
            notices.accept("Chat is back once you have reconnected.");
            return false;
        }
        if (!text.get().isBlank()) {
            Consumer<String> channel = toTeam.get() ? session::chatToTeam : session::chat;
            channel.accept(text.get().strip());
        }
        text.set("");
        return true;
    }
}
