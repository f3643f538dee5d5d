package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.model.InspectorAction;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.layout.GridPane;

/** Every key of the inspector. */
public final class KeysSheet extends Sheet {
    private static final int COLUMNS = 3;

    public KeysSheet() {
        super("Keys");
        Map<String, String> keys = new LinkedHashMap<>();
        Arrays.stream(InspectorAction.values()).forEach(action -> keys.put(action.keycap, action.title));
        keys.put("1 to 5", "Switch a layer");
        keys.put("/", "Search");
        keys.put("M", "Bookmark the shot");
        keys.put("Ctrl P", "Save the view");
        keys.put("Ctrl E", "Save the shot");
        keys.put("Ctrl S", "Save the match");
        keys.put("F1", "These keys");
        keys.put("Esc", "Back");
        GridPane grid = Widgets.styled(new GridPane(), "keys");
        int rows = (keys.size() + COLUMNS - 1) / COLUMNS;
        int index = 0;
        for (Map.Entry<String, String> key : keys.entrySet()) {
            grid.add(Widgets.label(key.getKey(), "keycap"), index / rows * 2, index % rows);
            grid.add(Widgets.literal(Widgets.label(key.getValue(), "meaning")), index / rows * 2 + 1, index % rows);
            index++;
        }
        getStyleClass().add("keys-sheet");
        add(grid);
    }
}
