package dev.rewound.ui.inspector.pane;

import com.google.common.base.Ascii;
import dev.rewound.rewind.Verdict;
import dev.rewound.text.UserText;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.theme.Widgets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Who shot at whom, and the sentence that explains it. */
public final class VerdictBar extends VBox {
    /** Another game's names can be of any length, and must leave room for the picture. */
    private static final int LONGEST_SENTENCE = 600;

    private final Label badge = Widgets.literal(Widgets.label("", "badge"));
    private final Label who = Widgets.label("", "strong");
    private final Label detail = Widgets.label("", "muted");
    private final Label sentence = Widgets.wrapped(Widgets.label("", "sentence"));

    public VerdictBar(InspectorModel model) {
        getStyleClass().add("verdict");
        sentence.setId("sentence");
        badge.setId("badge");
        who.setId("who");
        Hyperlink back = Widgets.literal(new Hyperlink("Back to the shot"));
        back.setOnAction(event -> model.selection.reframe());
        getChildren()
                .addAll(
                        Widgets.row(
                                badge,
                                who,
                                detail,
                                Widgets.spacer(),
                                Widgets.shownWhen(model.selection.closeUp().not(), back)),
                        sentence);
        model.selection.shot().subscribe(chosen -> {
            if (chosen != null) {
                show(chosen);
            }
        });
    }

    private void show(ChosenShot chosen) {
        Trace trace = chosen.study().trace();
        Review review = chosen.study().review();
        Shot shot = chosen.shot();
        Verdict official = Objects.requireNonNullElse(shot.recorded(), review.verdict());
        badge.setText(review.disputed() ? "DISPUTED" : official.outcome().name());
        badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("disputed"), review.disputed());
        badge.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("hit"), !review.disputed() && official.actor() != null);
        who.setText(Stream.of(shot.shooter(), chosen.target())
                .filter(Objects::nonNull)
                .map(actor -> Readouts.name(trace, actor))
                .collect(Collectors.joining(" → ")));
        detail.setText(Stream.of(
                        "shot " + shot.id(),
                        shot.weapon(),
                        shot.timing().pingMs() == null
                                ? null
                                : "ping " + Math.round(shot.timing().pingMs()) + " ms")
                .filter(Objects::nonNull)
                .map(UserText::isolated)
                .collect(Collectors.joining(" · ")));
        // A number stays on one line with its unit.
        sentence.setText(Ascii.truncate(chosen.sentence().replace('\n', ' '), LONGEST_SENTENCE, "…")
                .replaceAll("(?<=\\d) (?=(ms|mm|cm|m)\\b)", "\u00a0"));
    }
}
