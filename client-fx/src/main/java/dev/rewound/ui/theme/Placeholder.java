package dev.rewound.ui.theme;

import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What stands where content is missing: nothing yet, on its way, or failed. */
public final class Placeholder {
    private Placeholder() {}

    public static VBox empty(Ikon icon, String title, String text, Node... actions) {
        return pane(Widgets.icon(icon), title, text, actions);
    }

    /** Waiting for something of unknown length. */
    public static VBox loading(String title, Node... actions) {
        return loading(title, new SimpleDoubleProperty(ProgressBar.INDETERMINATE_PROGRESS), actions);
    }

    /** Waiting, with progress from 0 to 1. */
    public static VBox loading(String title, ObservableValue<? extends Number> progress, Node... actions) {
        ProgressBar bar = Widgets.named(new ProgressBar(), "progress", title);
        bar.progressProperty().bind(progress);
        return pane(bar, title, "", actions);
    }

    public static VBox error(String title, String text, Node... actions) {
        return Widgets.styled(empty(Feather.ALERT_TRIANGLE, title, text, actions), "failed");
    }

    private static VBox pane(Node graphic, String title, String text, Node... actions) {
        VBox pane = new VBox(graphic, Widgets.wrapped(Widgets.label(title, "heading")));
        if (!text.isEmpty()) {
            pane.getChildren().add(Widgets.wrapped(Widgets.label(text, "muted")));
        }
        if (actions.length > 0) {
            pane.getChildren().add(Widgets.hbox("actions", actions));
        }
        return Widgets.styled(pane, "placeholder-pane");
    }
}
