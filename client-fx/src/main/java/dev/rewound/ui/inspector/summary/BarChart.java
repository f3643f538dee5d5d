package dev.rewound.ui.inspector.summary;

import dev.rewound.trace.analysis.Summary;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.theme.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.StackedBarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.layout.VBox;

/** Shots in categories, with the disputed share of each at the foot of its bar. */
final class BarChart extends VBox {
    private static final int MOST_BARS = 16;
    private static final double WIDEST_BAR = 48;

    record Bar(String name, Summary.Count count) {}

    private final CategoryAxis categories = new CategoryAxis();
    private final StackedBarChart<String, Number> chart = new StackedBarChart<>(categories, new NumberAxis());
    private List<Bar> shown = List.of();

    BarChart(String id, String title) {
        Widgets.styled(this, "panel", "bar-chart-card");
        chart.setId(id);
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setVerticalGridLinesVisible(false);
        chart.widthProperty().subscribe((before, now) -> spaceBars());
        chart.setMinSize(0, 0);
        ((NumberAxis) chart.getYAxis()).setMinorTickVisible(false);
        getChildren().addAll(Widgets.label(title, "strong"), Widgets.growing(chart));
    }

    private void spaceBars() {
        chart.setCategoryGap(Math.max(4, (chart.getWidth() - WIDEST_BAR) / Math.max(1, shown.size()) - WIDEST_BAR));
    }

    /** Shows the first few, with names that are short and, as an axis demands, all different. */
    void showNamed(Stream<Bar> bars) {
        Set<String> names = new HashSet<>();
        show(bars.limit(MOST_BARS)
                .map(bar -> {
                    String name = Readouts.shortName(bar.name());
                    while (!names.add(name)) {
                        name += " ";
                    }
                    return new Bar(name, bar.count());
                })
                .toList());
    }

    /** With no bars it takes no room. */
    void show(List<Bar> bars) {
        setVisible(!bars.isEmpty());
        setManaged(isVisible());
        if (bars.equals(shown)) {
            return;
        }
        shown = bars;
        spaceBars();
        XYChart.Series<String, Number> disputed = new XYChart.Series<>();
        XYChart.Series<String, Number> agreed = new XYChart.Series<>();
        StringBuilder spoken = new StringBuilder();
        for (Bar bar : bars) {
            disputed.getData().add(new XYChart.Data<>(bar.name(), bar.count().disputed()));
            agreed.getData()
                    .add(new XYChart.Data<>(
                            bar.name(), bar.count().shots() - bar.count().disputed()));
            spoken.append(bar.name())
                    .append(": ")
                    .append(bar.count().disputed())
                    .append(" of ")
                    .append(bar.count().shots())
                    .append(" disputed. ");
        }
        chart.getData().clear();
        categories.getCategories().clear();
        categories.setCategories(
                FXCollections.observableArrayList(bars.stream().map(Bar::name).toList()));
        chart.getData().setAll(List.of(disputed, agreed));
        chart.setAccessibleText(spoken.toString().strip());
    }
}
