package dev.rewound.ui.inspector.pane;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.rewound.trace.record.Shot;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.ShotBookmarks;
import dev.rewound.ui.theme.PopOvers;
import dev.rewound.ui.theme.Widgets;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** Bookmarks the chosen shot, and opens its note. The note is kept however its popover closes. */
final class BookmarkButton {
    private static final int LONGEST_NOTE = 2000;

    private BookmarkButton() {}

    static Button of(InspectorModel model) {
        Button button =
                Widgets.withId("bookmark", Widgets.iconButton("Bookmark, with a note (M)", Feather.BOOKMARK, () -> {}));
        button.setOnAction(event -> Optional.ofNullable(model.selection.shot().get())
                .ifPresent(chosen -> edit(model.bookmarks, chosen.shot(), button)));
        return button;
    }

    private static void edit(ShotBookmarks bookmarks, Shot shot, Button button) {
        TextField note = Widgets.named(
                new TextField(Strings.nullToEmpty(bookmarks.marked(shot).bookmark())), "note", "Note");
        note.setPromptText("A note, if you like");
        note.setPrefColumnCount(26);
        Button remove = Widgets.withId("remove-bookmark", Widgets.button("Remove", () -> {}, "small", "flat"));
        Button done = Widgets.withId("keep-bookmark", Widgets.button("Done", () -> {}, "small", "accent"));
        Label where =
                Widgets.label(bookmarks.stored() ? "Kept beside the trace" : "Kept only in what you save", "muted");
        PopOver popOver =
                PopOvers.of(PopOver.ArrowLocation.TOP_RIGHT, note, Widgets.row(where, Widgets.spacer(), remove, done));
        note.setOnAction(event -> popOver.hide());
        done.setOnAction(event -> popOver.hide());
        popOver.setOnHidden(
                event -> bookmarks.set(shot, Ascii.truncate(note.getText().strip(), LONGEST_NOTE, "…")));
        remove.setOnAction(event -> {
            popOver.setOnHidden(hidden -> bookmarks.set(shot, null));
            popOver.hide();
        });
        popOver.show(button, -4);
        note.requestFocus();
    }
}
