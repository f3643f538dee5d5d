package dev.rewound.ui.inspector.pane;

import dev.rewound.text.UserText;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** Moves between the matches of a playtest. It is hidden while there is only one. */
final class MatchChooser extends ComboBox<Integer> {
    private static final int LONGEST_NAME = 40;

    private final InspectorModel model;

    MatchChooser(InspectorModel model) {
        this.model = model;
        Widgets.named(Widgets.styled(this, "match-chooser"), "matches", "Match");
        Widgets.shownWhen(model.state.matches.map(all -> all.size() > 1), this);
        setButtonCell(cell(this::place));
        setCellFactory(list -> cell(this::describe));
        model.state.matches.map(List::size).subscribe(count -> {
            getItems().setAll(IntStream.range(0, count).boxed().toList());
            setValue(model.state.matchIndex.get());
            getButtonCell().setText(place(model.state.matchIndex.get()));
        });
        model.state.matchIndex.subscribe((before, now) -> setValue(now.intValue()));
        valueProperty().subscribe((before, index) -> {
            if (index != null) {
                model.state.showMatch(index);
            }
        });
    }

    private String place(int index) {
        return "Match " + (index + 1) + " of " + model.state.matches.get().size();
    }

    private String describe(int index) {
        List<Trace> all = model.state.matches.get();
        // A cell may be drawn between the loss of a match and the list's change.
        Trace match = all.get(Math.min(index, all.size() - 1));
        String name = match.matchName();
        return (index + 1) + " · "
                + UserText.isolated(
                        name.length() <= LONGEST_NAME ? name : "…" + name.substring(name.length() - LONGEST_NAME))
                + " · " + Words.count(match.shots().size(), "shot");
    }

    private static ListCell<Integer> cell(IntFunction<String> text) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Integer index, boolean empty) {
                super.updateItem(index, empty);
                setText(index == null ? null : text.apply(index));
            }
        };
    }
}
