package dev.rewound.ui.controls;

import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;

/** Makes the hints that pair keys with what they do, and keeps them true after rebinding. For the JavaFX thread. */
public final class KeyCaps {
    private final KeyBindings bindings;
    private final List<Runnable> refreshers = new ArrayList<>();

    public KeyCaps(KeyBindings bindings) {
        this.bindings = bindings;
    }

    public HBox hint(String text, ControlAction... actions) {
        HBox row = Widgets.hbox("hint");
        row.setMinWidth(HBox.USE_PREF_SIZE);
        for (ControlAction action : actions) {
            var cap = Widgets.label(bindings.caption(action), "keycap");
            refreshers.add(() -> cap.setText(bindings.caption(action)));
            row.getChildren().add(cap);
        }
        row.getChildren().add(Widgets.literal(Widgets.label(text)));
        return row;
    }

    /** For an input that cannot be rebound. */
    public static HBox fixed(String text, String input) {
        return Widgets.hbox("hint", Widgets.label(input, "keycap"), Widgets.literal(Widgets.label(text)));
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }
}
