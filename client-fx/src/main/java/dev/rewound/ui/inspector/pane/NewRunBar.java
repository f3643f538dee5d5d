package dev.rewound.ui.inspector.pane;

import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.theme.Widgets;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Says that the game has started its file afresh while the user studies a shot of the run before. */
public final class NewRunBar extends HBox {
    public NewRunBar(InspectorModel model) {
        getStyleClass().addAll("warnings", "new-run");
        getChildren()
                .addAll(
                        Widgets.icon(Feather.REFRESH_CW),
                        Widgets.wrapped(Widgets.label("The game has begun a new run. This shot is from the old one.")),
                        Widgets.spacer(),
                        Widgets.withId(
                                "new-run", Widgets.button("Show the new run (End)", model::goLive, "small", "accent")));
        Widgets.shownWhen(model.state.waiting.isNotNull(), this);
    }
}
