package dev.rewound.ui.controls;

import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.Map;
import javafx.scene.layout.GridPane;

/** A screen's keys and what each does, in columns. */
public final class KeyListSheet extends Sheet {
    public KeyListSheet(Map<String, String> keys, int columns) {
        super("Keys");
        GridPane grid = Widgets.styled(new GridPane(), "keys");
        int rows = (keys.size() + columns - 1) / columns;
        int index = 0;
        for (Map.Entry<String, String> key : keys.entrySet()) {
            grid.add(Widgets.label(key.getKey(), "keycap"), index / rows * 2, index % rows);
            grid.add(Widgets.literal(Widgets.label(key.getValue(), "meaning")), index / rows * 2 + 1, index % rows);
            index++;
        }
        Theme.addStylesheet(Widgets.styled(this, "keys-sheet"), KeyListSheet.class, "controls.css");
        add(grid);
    }
}
