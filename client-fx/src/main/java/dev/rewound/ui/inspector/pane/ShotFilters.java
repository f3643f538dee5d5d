package dev.rewound.ui.inspector.pane;

import dev.rewound.rewind.Outcome;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.table.ShotList;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The search box and the filters over the shot table. */
public final class ShotFilters extends HBox {
    public final TextField search = Widgets.named(Widgets.styled(new TextField(), "small"), "search", "Search shots");

    public ShotFilters(InspectorModel model) {
        getStyleClass().addAll("row", "filters");
        ShotList shots = model.shots;
        search.setPromptText("Search shots");
        search.setPrefColumnCount(6);
        search.textProperty().bindBidirectional(shots.search);

        MenuButton outcomes = Widgets.named(
                Widgets.styled(Widgets.literal(new MenuButton()), "small"), "outcomes", "Filter by outcome");
        outcomes.textProperty().bind(shots.outcome.map(Outcome::label).orElse("All"));
        outcomes.setGraphic(Widgets.icon(Feather.FILTER));
        outcomes.getItems().add(menuItem("All outcomes", null, shots));
        for (Outcome outcome : Outcome.values()) {
            outcomes.getItems().add(menuItem(outcome.label(), outcome, shots));
        }

        ToggleButton disputed = Widgets.styled(Widgets.literal(new ToggleButton()), "small");
        disputed.setId("disputed");
        disputed.setGraphic(LanePainter.glyph(Lane.Kind.DISPUTED));
        disputed.textProperty()
                .bind(model.judged()
                        .map(all -> all.rows().isEmpty() ? "Disputed" : Words.number(all.disputed()) + " disputed"));
        disputed.selectedProperty().bindBidirectional(shots.disputedOnly);
        getChildren().addAll(Widgets.growing(search), outcomes, disputed);
    }

    private static MenuItem menuItem(String text, @Nullable Outcome outcome, ShotList shots) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> shots.outcome.set(outcome));
        return item;
    }
}
