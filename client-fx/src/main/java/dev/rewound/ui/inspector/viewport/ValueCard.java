package dev.rewound.ui.inspector.viewport;

import dev.rewound.ui.inspector.format.NamedValue;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A title over named values: what the pointer is on, or what the ruler measures. */
final class ValueCard extends VBox {
    private final Label title = Widgets.label("", "strong");
    private final GridPane grid = new GridPane();
    private List<NamedValue> shown = List.of();

    ValueCard(String id) {
        Widgets.withId(id, Widgets.styled(this, "value-card"));
        getChildren().addAll(title, grid);
    }

    void show(String heading, List<NamedValue> values) {
        title.setText(heading);
        if (!values.equals(shown)) {
            shown = values;
            grid.getChildren().clear();
            for (int row = 0; row < values.size(); row++) {
                grid.addRow(
                        row,
                        Widgets.literal(Widgets.label(values.get(row).name(), "muted")),
                        Widgets.label(values.get(row).value()));
            }
            // This may run in layout, after the frame's styling.
            applyCss();
        }
    }
}
