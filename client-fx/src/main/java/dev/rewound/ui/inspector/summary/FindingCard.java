package dev.rewound.ui.inspector.summary;

import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.text.UserText;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.FindingSelection;
import dev.rewound.ui.inspector.model.LocatedFindings;
import dev.rewound.ui.theme.CopyButton;
import dev.rewound.ui.theme.Widgets;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One finding: what is wrong, the evidence, what to change, and the way to its shots. */
final class FindingCard extends VBox {
    FindingCard(LocatedFindings.Located located, int number, FindingSelection selection) {
        Widgets.styled(this, "panel", "finding");
        Finding finding = located.finding();
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("of-trace"),
                finding.cause() == Cause.TRACE_INCOMPLETE || !finding.cause().named());
        Button show = Widgets.button(
                "Show its shots",
                Feather.CROSSHAIR,
                () -> selection.choose(finding, Iterables.getFirst(located.clearest(), null)),
                "small",
                "accent");
        show.setId("finding-" + number);
        show.setAccessibleHelp(finding.statement());
        HBox clearest = Widgets.row(Widgets.literal(Widgets.label("Clearest", "caption")));
        for (LocatedFindings.ShotPlace shot : located.clearest()) {
            Hyperlink link = Widgets.literal(new Hyperlink("shot " + UserText.isolated(Readouts.shortName(shot.id()))));
            link.setOnAction(event -> selection.choose(finding, shot));
            clearest.getChildren().add(link);
        }
        clearest.getChildren().addAll(Widgets.spacer(), CopyButton.of("copy-finding-" + number, finding::text));
        HBox heading = Widgets.row(Widgets.label(finding.cause().title(), "finding-title"), Widgets.spacer(), show);
        finding.cause().shownLabel().ifPresent(label -> heading.getChildren().add(1, Widgets.label(label, "chip")));
        getChildren().add(heading);
        addParagraph(finding.statement(), "sentence");
        addParagraph(Phrases.paragraph(finding.evidence(), finding.doubt()), "muted");
        addParagraph(finding.advice(), "advice");
        getChildren().add(clearest);
    }

    private void addParagraph(String text, String styleClass) {
        if (!text.isEmpty()) {
            getChildren().add(Widgets.wrapped(Widgets.label(text, styleClass)));
        }
    }
}
