package dev.rewound.ui.chat;

import javafx.scene.Scene;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Edits the draft, and sends it on Enter. For the JavaFX thread. */
public final class ChatField extends TextField {
    public ChatField(ChatDraft draft, Runnable sent) {
        textProperty().bindBidirectional(draft.text);
        setOnAction(event -> {
            if (draft.send()) {
                sent.run();
            }
        });
    }

    /** Whether the node that has a scene's focus is a chat field with an unfinished line. */
    public static boolean isBeingTypedIn(@Nullable Scene scene) {
        return scene != null && scene.getFocusOwner() instanceof ChatField field && field.getLength() > 0;
    }

    /** Takes the focus with the caret at the end. A plain text field would select the line, for the next key to replace. */
    public void continueTyping() {
        requestFocus();
        end();
    }
}
