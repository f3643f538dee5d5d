package dev.rewound.ui.match;

import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;

/** Makes the hints that pair keys with what they do, and keeps them true after rebinding. For the JavaFX thread. */
final class KeyCaps {
    private final Bindings bindings;
    private final List<Runnable> refreshers = new ArrayList<>();

    KeyCaps(Bindings bindings) {
        this.bindings = bindings;
    }

    HBox hint(String text, Action... actions) {
        HBox row = Widgets.styled(new HBox(), "hint");
        row.setMinWidth(HBox.USE_PREF_SIZE);
        for (Action action : actions) {
            var cap = Widgets.label(bindings.caption(action), "keycap");
            refreshers.add(() -> cap.setText(bindings.caption(action)));
            row.getChildren().add(cap);
        }
        row.getChildren().add(Widgets.literal(Widgets.label(text)));
        return row;
    }

    /** For an input that cannot be rebound. */
    static HBox fixed(String text, String input) {
        return Widgets.styled(new HBox(Widgets.label(input, "keycap"), Widgets.literal(Widgets.label(text))), "hint");
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }
}
