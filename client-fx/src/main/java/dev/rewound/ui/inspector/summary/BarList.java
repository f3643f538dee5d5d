package dev.rewound.ui.inspector.summary;

import dev.rewound.report.Breakdown;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Shots under names, one to a row, with the disputed share at the start of each bar. */
final class BarList extends VBox {
    private static final int MOST_ROWS = 8;

    private final Label heading = Widgets.label("", "strong");
    private final GridPane rows = new GridPane();
    private final String title;
    private List<Breakdown.Group> shown = List.of();

    BarList(String id, String title) {
        this.title = title;
        Widgets.withId(id, Widgets.styled(this, "panel", "bar-chart-card", "bar-list"));
        getChildren().addAll(heading, rows);
    }

    /** Takes them most disputed first. With none it takes no room. */
    void show(List<Breakdown.Group> groups) {
        Widgets.setShown(this, !groups.isEmpty());
        if (groups.equals(shown)) {
            return;
        }
        shown = groups;
        List<Breakdown.Group> first = groups.subList(0, Math.min(MOST_ROWS, groups.size()));
        heading.setText(title + (first.size() < groups.size() ? ", " + first.size() + " of " + groups.size() : ""));
        double most =
                first.stream().mapToInt(group -> group.count().shots()).max().orElse(1);
        rows.getChildren().clear();
        for (int row = 0; row < first.size(); row++) {
            Summary.Count count = first.get(row).count();
            StackPane bar = new StackPane();
            bar.setAlignment(Pos.CENTER_LEFT);
            bar.getChildren()
                    .addAll(part(bar, count.shots() / most, "other"), part(bar, count.disputed() / most, "disputed"));
            GridPane.setHgrow(bar, Priority.ALWAYS);
            Label figure = Widgets.literal(
                    Widgets.label(Words.number(count.disputed()) + " of " + Words.number(count.shots()), "muted"));
            GridPane.setHalignment(figure, HPos.RIGHT);
            rows.addRow(
                    row,
                    Widgets.literal(
                            Widgets.label(Readouts.shortName(first.get(row).label()))),
                    bar,
                    figure);
        }
    }

    private static Region part(Region bar, double share, String styleClass) {
        Region part = Widgets.styled(new Region(), "part", styleClass);
        part.maxWidthProperty().bind(bar.widthProperty().multiply(share));
        return part;
    }
}
