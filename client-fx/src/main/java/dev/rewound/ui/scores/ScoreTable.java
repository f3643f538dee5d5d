package dev.rewound.ui.scores;

import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.StringJoiner;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Names with columns of figures. For the JavaFX thread. */
final class ScoreTable extends GridPane {
    private static final int PORTRAIT_SIDE = 18;

    private final List<String> captions;

    ScoreTable(Node title, List<String> captions) {
        this.captions = captions;
        getStyleClass().add("score-table");
        ColumnConstraints names = new ColumnConstraints();
        names.setHgrow(Priority.ALWAYS);
        getColumnConstraints().add(names);
        add(title, 0, 0);
        captions.forEach(caption -> addRow(0, Widgets.literal(Widgets.label(caption, "figure", "caption"))));
    }

    void addLine(String name, String skin, boolean own, List<?> figures) {
        int row = getRowCount();
        Region band = Widgets.styled(new Region(), "band", own ? "own" : row % 2 == 0 ? "even" : "odd");
        add(band, 0, row, REMAINING, 1);
        Label label = nameLabel(name, skin);
        add(label, 0, row);
        StringJoiner spoken = new StringJoiner(", ").add(name);
        for (int i = 0; i < figures.size(); i++) {
            Label figure = Widgets.label(figures.get(i).toString(), "figure", i == 0 ? "strong" : "plain");
            add(Widgets.literal(figure), i + 1, row);
            spoken.add(captions.get(i) + " " + figures.get(i));
        }
        label.setAccessibleText(spoken.toString());
    }

    static Label nameLabel(String name, String skin) {
        Label label = Widgets.label(name, "name");
        Skin.named(skin).ifPresent(known -> label.setGraphic(Portraits.of(known, PORTRAIT_SIDE)));
        return label;
    }
}
