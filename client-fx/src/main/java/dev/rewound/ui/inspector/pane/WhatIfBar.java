package dev.rewound.ui.inspector.pane;

import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.shot.ShotTimeline;
import dev.rewound.ui.theme.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The diagram of the chosen shot's times, over the verdict at the slider's rewind. */
public final class WhatIfBar extends VBox {
    public WhatIfBar(InspectorModel model) {
        getStyleClass().add("what-if");
        Label verdict = Widgets.label(
                model.selection
                        .whatIf()
                        .map(whatIf -> "Rewinding " + Words.ms(whatIf.rewindMs()) + ": " + whatIf.result())
                        .orElse("Drag the handle to try another rewind"),
                "trial");
        verdict.setId("trial");
        model.selection.whatIf().subscribe(whatIf -> {
            verdict.pseudoClassStateChanged(PseudoClass.getPseudoClass("tried"), whatIf != null);
            verdict.pseudoClassStateChanged(PseudoClass.getPseudoClass("hits"), whatIf != null && whatIf.hits());
        });
        Hyperlink reset = Widgets.literal(new Hyperlink("Reset"));
        reset.setOnAction(event -> model.selection.endWhatIf());
        reset.visibleProperty().bind(model.selection.whatIf().isNotNull());
        Label span = Widgets.literal(
                Widgets.label(model.selection.shot().map(ChosenShot::times).map(ShotTimeline::hitText), "hit-span"));
        span.setId("hit-span");
        span.setGraphic(Widgets.styled(new Rectangle(16, 8), "hit-swatch"));
        getChildren().addAll(new TimesDiagram(model), Widgets.row(verdict, reset, Widgets.spacer(), span));
    }
}
