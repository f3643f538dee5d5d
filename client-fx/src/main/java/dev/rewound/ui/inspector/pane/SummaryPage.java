package dev.rewound.ui.inspector.pane;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.rewound.rewind.Outcome;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.TraceTotals;
import dev.rewound.ui.theme.Widgets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The whole trace at a glance: its totals, the cause of its disputes, and where they gather. */
public final class SummaryPage extends ScrollPane {
    private static final int MOST_PLAYERS = 16;

    private final InspectorModel model;
    private final BarChart byPlayer = new BarChart("by-player", "Shots by player");
    private final BarChart byPing = new BarChart("by-ping", "Shots by ping, ms");
    private final BarChart byRewind = new BarChart("by-rewind", "Shots by how far back the shooter saw, ms");

    public SummaryPage(InspectorModel model) {
        this.model = model;
        setFitToWidth(true);
        setFitToHeight(true);
        Label diagnosis = Widgets.wrapped(Widgets.label(model.diagnosis(), "sentence"));
        diagnosis.setId("diagnosis");
        HBox totals = Widgets.styled(
                new HBox(
                        total("Shots", summary -> Words.number(summary.all().shots())),
                        total(
                                "Hits as seen",
                                summary -> Words.number(summary.outcomes().getOrDefault(Outcome.HIT, 0))),
                        Widgets.styled(
                                total(
                                        "Disputed",
                                        summary -> Words.number(summary.all().disputed())
                                                + String.format(
                                                        Locale.ROOT,
                                                        " (%.1f%%)",
                                                        summary.all().disputedPercent())),
                                "disputed"),
                        total(
                                "Hits lost",
                                summary -> Words.number(summary.server().lost())),
                        Widgets.spacer(),
                        Widgets.styled(new VBox(key("disputed"), key("agreed")), "chart-key")),
                "totals");
        HBox pair = Widgets.styled(new HBox(Widgets.growing(byPlayer), Widgets.growing(byPing)), "pair");
        setContent(Widgets.styled(
                new VBox(totals, diagnosis, Widgets.growing(pair), Widgets.growing(byRewind)), "summary"));
        model.totals().subscribe((before, now) -> chart());
        model.summaryShown.subscribe(shown -> chart());
    }

    private Node total(String name, Function<Summary, String> value) {
        return new VBox(
                Widgets.literal(Widgets.label(name, "caption")),
                Widgets.literal(Widgets.label(
                        model.totals().map(TraceTotals::summary).map(value).orElse("…"), "figure")));
    }

    private static Node key(String name) {
        Label label = Widgets.literal(Widgets.label(name, "muted"));
        label.setGraphic(Widgets.styled(new Rectangle(10, 10), name));
        return label;
    }

    private void chart() {
        TraceTotals totals = model.totals().get();
        if (totals == null || !model.summaryShown.get()) {
            return;
        }
        Set<String> names = new HashSet<>();
        List<BarChart.Bar> players = new ArrayList<>();
        for (Summary.Player player : Iterables.limit(totals.summary().byPlayer(), MOST_PLAYERS)) {
            // An axis refuses two categories of one name, which another game's players may well have.
            String name = Ascii.truncate(totals.trace().name(player.id()), 12, "…");
            while (!names.add(name)) {
                name += " ";
            }
            players.add(new BarChart.Bar(name, player.count()));
        }
        byPlayer.show(players);
        byPing.show(bars(totals.summary().byPing()));
        byRewind.show(bars(totals.summary().byRewind()));
    }

    private static List<BarChart.Bar> bars(List<Summary.Band> bands) {
        return bands.stream()
                .map(band -> new BarChart.Bar(band.fromMs() + "+", band.count()))
                .toList();
    }
}
