package dev.rewound.ui.inspector.pane;

import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.FindingSelection;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.LocatedFindings;
import dev.rewound.ui.theme.Widgets;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Over the table: the finding that it is limited to, or else the way back to the findings. */
public final class FindingBar extends HBox {
    public FindingBar(InspectorModel model) {
        getStyleClass().addAll("row", "finding-bar");
        FindingSelection findings = model.findings;
        Hyperlink link = Widgets.withId("cause", new Hyperlink());
        link.setMnemonicParsing(false);
        link.setOnAction(event -> model.summaryShown.set(true));
        link.textProperty()
                .bind(Bindings.createStringBinding(() -> words(model), model.state.findings, findings.chosen()));
        Label count = Widgets.literal(Widgets.label(
                model.shots.listing().map(listing -> Words.count(listing.rows.size(), "shot")), "muted"));
        BooleanBinding limited = findings.chosen().isNotNull();
        Button clear =
                Widgets.withId("all-shots", Widgets.iconButton("List all shots again", Feather.X, findings::clear));
        limited.subscribe(on -> pseudoClassStateChanged(PseudoClass.getPseudoClass("limited"), on));
        getChildren()
                .addAll(link, Widgets.spacer(), Widgets.shownWhen(limited, count), Widgets.shownWhen(limited, clear));
        Widgets.shownWhen(link.textProperty().isNotEmpty(), this);
    }

    private static String words(InspectorModel model) {
        Finding chosen = model.findings.chosen().get();
        LocatedFindings all = model.state.findings.get();
        if (chosen != null) {
            return "Only: " + chosen.cause().title();
        }
        return all == null || all.findings().isEmpty()
                ? ""
                : Words.count(all.findings().size(), "finding") + ": "
                        + all.findings().stream()
                                .map(located -> located.finding().cause().title())
                                .collect(Collectors.joining(", "));
    }
}
