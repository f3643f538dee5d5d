package dev.rewound.ui.inspector.pane;

import com.google.common.base.Ascii;
import dev.rewound.text.UserText;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.shot.ChosenShot;
import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.theme.Widgets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Who shot at whom, and the sentence that explains it. */
public final class VerdictBar extends VBox {
    /** Another game's names can be of any length, and must leave room for the picture. */
    private static final int LONGEST_SENTENCE = 600;

    private final Label badge = Widgets.withId("badge", Widgets.literal(Widgets.label("", "badge")));
    private final Label who = Widgets.withId("who", Widgets.label("", "strong"));
    private final Label detail = Widgets.label("", "muted");
    private final Label sentence = Widgets.withId("sentence", Widgets.wrapped(Widgets.label("", "sentence")));

    public final Button bookmark;

    public VerdictBar(InspectorModel model) {
        getStyleClass().add("verdict");

        Hyperlink back = Widgets.literal(new Hyperlink("Back to the shot"));
        back.setOnAction(event -> model.selection.reframe());
        bookmark = BookmarkButton.of(model);
        ObservableValue<@Nullable String> note = Bindings.createObjectBinding(
                () -> Optional.ofNullable(model.selection.shot().get())
                        .map(chosen -> model.bookmarks.marked(chosen.shot()).bookmark())
                        .orElse(null),
                model.selection.shot(),
                model.bookmarks.all());
        Label noteLabel = Widgets.withId("shot-note", Widgets.label(note.map(text -> text.replace('\n', ' ')), "note"));
        noteLabel.setGraphic(Widgets.icon(Feather.BOOKMARK));
        note.subscribe(text -> bookmark.pseudoClassStateChanged(PseudoClass.getPseudoClass("marked"), text != null));
        getChildren()
                .addAll(
                        Widgets.row(
                                badge,
                                who,
                                detail,
                                Widgets.spacer(),
                                Widgets.shownWhen(model.selection.closeUp().not(), back),
                                bookmark),
                        sentence,
                        Widgets.shownWhen(note.map(text -> !text.isEmpty()).orElse(false), noteLabel));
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
        ShotKind kind = ShotKind.of(review);
        badge.setText(
                review.disputed() && kind != ShotKind.NEVER_ARRIVED
                        ? "DISPUTED"
                        : kind.toString().toUpperCase(Locale.ROOT));
        badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("disputed"), review.disputed());
        badge.pseudoClassStateChanged(PseudoClass.getPseudoClass("hit"), !review.disputed() && kind == ShotKind.HIT);
        who.setText(Stream.of(shot.shooter(), chosen.target())
                .filter(Objects::nonNull)
                .map(actor -> Readouts.nameAndTeam(trace, actor))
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
