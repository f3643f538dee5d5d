package dev.rewound.ui.theme;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.feather.Feather;

/** A button that puts text on the clipboard, and says so until it loses the focus or the pointer. */
public final class CopyButton {
    private CopyButton() {}

    public static Button of(String id, Supplier<String> text) {
        Button button = Widgets.withId(id, Widgets.button("Copy", Feather.COPY, () -> {}, "small"));
        button.setOnAction(event -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.get()));
            button.setText("Copied");
        });
        button.setOnMouseExited(event -> button.setText("Copy"));
        button.focusedProperty().subscribe((before, now) -> button.setText("Copy"));
        return button;
    }
}
