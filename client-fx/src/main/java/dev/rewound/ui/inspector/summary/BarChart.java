package dev.rewound.ui.inspector.summary;

import dev.rewound.report.Breakdown;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.StringJoiner;
import javafx.collections.FXCollections;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.StackedBarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.layout.VBox;

/** Shots in steps of a quantity, with the disputed share of each at the foot of its bar. */
final class BarChart extends VBox {

    private static final double WIDEST_BAR = 48;

    private final CategoryAxis categories = new CategoryAxis();
    private final StackedBarChart<String, Number> chart = new StackedBarChart<>(categories, new NumberAxis());
    private List<Breakdown.Group> shown = List.of();

    BarChart(String id, String title) {
        Widgets.styled(this, "panel", "bar-chart-card");
        chart.setId(id);
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setVerticalGridLinesVisible(false);
        chart.widthProperty().subscribe((before, now) -> spaceBars());
        chart.setMinSize(0, 0);
        NumberAxis shots = (NumberAxis) chart.getYAxis();
        shots.setMinorTickVisible(false);
        shots.setTickLabelFormatter(new NumberAxis.DefaultFormatter(shots) {
            @Override
            public String toString(Number count) {
                return count.doubleValue() % 1 == 0 ? Words.number(count.longValue()) : "";
            }
        });
        getChildren().addAll(Widgets.label(title, "strong"), Widgets.growing(chart));
    }

    private void spaceBars() {
        chart.setCategoryGap(Math.max(4, (chart.getWidth() - WIDEST_BAR) / Math.max(1, shown.size()) - WIDEST_BAR));
    }

    /** With no bars it takes no room. */
    void show(List<Breakdown.Group> bars) {
        Widgets.setShown(this, !bars.isEmpty());
        if (bars.equals(shown)) {
            return;
        }
        shown = bars;
        spaceBars();
        XYChart.Series<String, Number> disputed = new XYChart.Series<>();
        XYChart.Series<String, Number> agreed = new XYChart.Series<>();
        StringJoiner spoken = new StringJoiner(" ");
        for (Breakdown.Group bar : bars) {
            Summary.Count count = bar.count();
            disputed.getData().add(new XYChart.Data<>(bar.label(), count.disputed()));
            agreed.getData().add(new XYChart.Data<>(bar.label(), count.shots() - count.disputed()));
            spoken.add(bar.label() + ": " + count.disputed() + " of " + count.shots() + " disputed.");
        }
        chart.getData().clear();
        categories.getCategories().clear();
        categories.setCategories(FXCollections.observableArrayList(
                bars.stream().map(Breakdown.Group::label).toList()));
        chart.getData().setAll(List.of(disputed, agreed));
        chart.setAccessibleText(spoken.toString());
    }
}
