package dev.rewound.ui.inspector.viewport;

import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.SegmentedButton;

/** The switches that lie over the stage: the layers, the cameras and the ruler. */
final class StageSwitches {
    private StageSwitches() {}

    static Region layers(InspectorModel model) {
        VBox box = Widgets.styled(new VBox(), "glass", "stage-switches");
        for (Layer layer : Layer.values()) {
            String name = layer.name().toLowerCase(Locale.ROOT);
            ToggleButton toggle = Widgets.literal(
                    new ToggleButton(layer.title, Widgets.styled(new Rectangle(14, 11), "swatch", name)));
            toggle.setId("layer-" + name);
            toggle.textProperty()
                    .bind(model.selection
                            .shot()
                            .map(chosen -> chosen.title(layer))
                            .orElse(layer.title));
            toggle.setMaxWidth(Double.MAX_VALUE);
            toggle.setSelected(model.layers.contains(layer));
            toggle.setOnAction(event -> model.toggle(layer));
            model.layers.subscribe(() -> toggle.setSelected(model.layers.contains(layer)));
            box.getChildren()
                    .add(Widgets.shownWhen(
                            model.selection
                                    .shot()
                                    .map(chosen -> chosen.has(layer))
                                    .orElse(false),
                            toggle));
        }
        return Widgets.shownWhen(
                Bindings.createBooleanBinding(
                        () -> model.selection.closeUp().get()
                                && model.selection.shot().get() != null
                                && !model.selection.shot().get().placements().isEmpty(),
                        model.selection.closeUp(),
                        model.selection.shot()),
                box);
    }

    static Region cameras(InspectorModel model) {
        SegmentedButton cameras = Widgets.segmented(List.of(Viewpoint.values()), model.cameras.viewpoint, viewpoint -> {
            ToggleButton toggle = Widgets.named(
                    new ToggleButton(viewpoint.title),
                    "camera-" + viewpoint.name().toLowerCase(Locale.ROOT),
                    viewpoint.title + " camera");
            return viewpoint.needsShot() ? Widgets.shownWhen(model.selection.closeUp(), toggle) : toggle;
        });
        ToggleButton ruler =
                Widgets.withId("ruler", Widgets.styled(Widgets.literal(new ToggleButton("Ruler")), "tool"));
        ruler.selectedProperty().bindBidirectional(model.ruler.on);
        return Widgets.styled(
                new HBox(Widgets.withId("cameras", cameras), Widgets.styled(new Region(), "divider"), ruler),
                "glass",
                "stage-switches");
    }
}
