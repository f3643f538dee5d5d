package dev.rewound.ui.inspector.pane;

import dev.rewound.rewind.Rule;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.theme.Widgets;
import java.util.function.ToIntFunction;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** The chosen shot and the whole trace under each of the four rules, side by side. */
public final class RulesPanel extends GridPane {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");
    private static final String UNKNOWN = "–";

    public RulesPanel(InspectorModel model) {
        getStyleClass().add("rules");
        addRow(
                0,
                Widgets.label("What if", "caption"),
                Widgets.label("This shot", "caption"),
                heading("Hits", "Hits in the whole trace under this rule"),
                heading("Lost", "Hits that the shooter saw and this rule takes away"),
                heading("Given", "Misses that this rule turns into hits"),
                heading("Moved", "Hits that this rule puts on another hitbox or player"));
        for (int column = 0; column < 6; column++) {
            ColumnConstraints constraints = new ColumnConstraints();
            constraints.setHalignment(column < 2 ? HPos.LEFT : HPos.RIGHT);
            constraints.setHgrow(column == 1 ? Priority.ALWAYS : Priority.NEVER);
            constraints.setMinWidth(column == 1 ? 0 : USE_PREF_SIZE);
            getColumnConstraints().add(constraints);
        }
        for (Rule rule : Rule.values()) {
            addRule(model, rule);
        }
    }

    private static Label heading(String text, String meaning) {
        Label label = Widgets.label(text, "caption");
        label.setAccessibleHelp(meaning);
        label.setTooltip(new Tooltip(meaning));
        return label;
    }

    private void addRule(InspectorModel model, Rule rule) {
        Label name = Widgets.label(
                model.state.trace.map(trace -> rule.label() + (trace.header().rule() == rule ? " (played)" : "")));
        Label shot = Widgets.label("", "by-rule");
        shot.setId("rule-" + rule.label());
        model.selection.shot().subscribe(chosen -> show(shot, rule, chosen));
        addRow(
                getRowCount(),
                name,
                shot,
                total(model, rule, "hits", RuleScore::hits),
                total(model, rule, "lost", RuleScore::lost),
                total(model, rule, "given", RuleScore::given),
                total(model, rule, "moved", RuleScore::moved));
    }

    private static void show(Label label, Rule rule, @Nullable ChosenShot chosen) {
        if (chosen == null || (!chosen.study().trace().canRewind(chosen.shot()) && rule != Rule.EXACT)) {
            label.setText(UNKNOWN);
            label.pseudoClassStateChanged(DIFFERS, false);
            return;
        }
        Trace trace = chosen.study().trace();
        Review review = trace.review(chosen.shot(), rule);
        label.setText(Readouts.result(review.verdict(), trace, chosen.target()));
        label.pseudoClassStateChanged(
                DIFFERS, Review.differ(review.verdict(), chosen.study().review().verdict()));
    }

    /** Without poses no rule but the exact one can be tried, and a row of zeros would make the others look faultless. */
    private static Label total(InspectorModel model, Rule rule, String id, ToIntFunction<RuleScore> part) {
        Label label = Widgets.label(model.state
                .totals
                .map(totals -> rule == Rule.EXACT || totals.hasPoses()
                        ? Words.number(part.applyAsInt(totals.score(rule)))
                        : UNKNOWN)
                .orElse("…"));
        label.setId(id + "-" + rule.label());
        return label;
    }
}
