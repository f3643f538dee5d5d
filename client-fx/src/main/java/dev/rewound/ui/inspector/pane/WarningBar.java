package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.theme.CopyButton;
import dev.rewound.ui.theme.PopOvers;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** What is wrong with the trace: the first warning, and a button that shows all of them in full. */
public final class WarningBar extends HBox {
    public WarningBar(InspectorModel model) {
        getStyleClass().add("warnings");
        ObservableValue<List<String>> warnings = model.warnings();
        Label first = Widgets.withId("warnings", Widgets.label(warnings.map(all -> all.isEmpty() ? "" : all.get(0))));
        first.setWrapText(true);
        first.setMaxWidth(Double.MAX_VALUE);
        Button more = Widgets.withId("all-warnings", Widgets.button("", () -> {}, "small", "flat"));
        more.textProperty().bind(warnings.map(all -> all.size() > 1 ? "All " + all.size() + " warnings" : "In full"));
        PopOvers.openFrom(more, PopOver.ArrowLocation.TOP_RIGHT, close -> list(warnings.getValue()));
        getChildren().addAll(Widgets.icon(Feather.ALERT_TRIANGLE), Widgets.growing(first), more);
        Widgets.shownWhen(warnings.map(all -> !all.isEmpty()), this);
    }

    private static Node list(List<String> warnings) {
        VBox sentences = Widgets.column();
        warnings.forEach(warning -> sentences.getChildren().add(Widgets.wrapped(Widgets.label(warning))));
        return Widgets.column(
                Widgets.styled(Widgets.scrolling(sentences), "warning-list"),
                CopyButton.of("copy-warnings", () -> String.join("\n", warnings)));
    }
}
