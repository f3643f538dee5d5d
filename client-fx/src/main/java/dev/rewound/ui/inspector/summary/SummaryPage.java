package dev.rewound.ui.inspector.summary;

import dev.rewound.report.Breakdown;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.model.LocatedFindings;
import dev.rewound.ui.inspector.model.TraceTotals;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The whole playtest at a glance: its totals, the causes of its disputes, and where they gather. */
public final class SummaryPage extends ScrollPane {
    private static final double NARROWEST_CHART = 270;
    private static final double CHART_GAP = 8;

    private final InspectorModel model;
    private final VBox findings = Widgets.withId("findings", Widgets.styled(new VBox(), "findings"));
    private final BarList byWeapon = new BarList("by-weapon", "By weapon");
    private final BarList byPlayer = new BarList("by-player", "By shooter");
    private final BarList byTarget = new BarList("by-target", "Hits by target");
    private final BarList byHitbox = new BarList("by-hitbox", "Hits by hitbox");
    private final BarChart byTime = new BarChart("by-time", "By seconds into the match");
    private final BarChart byPing = new BarChart("by-ping", "By ping, ms");
    private final BarChart byRewind = new BarChart("by-rewind", "By how far back the shooter saw, ms");
    private final BarChart byMatch = new BarChart("by-match", "By match");

    public SummaryPage(InspectorModel model) {
        this.model = model;
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        HBox totals = Widgets.styled(
                new HBox(
                        total("Shots", Summary.Count::shots),
                        total("Compared", Summary.Count::compared),
                        Widgets.styled(figure("Disputed", SummaryPage::disputed), "disputed"),
                        total("Unconfirmed", Summary.Count::unconfirmed),
                        total("Unjudged", Summary.Count::unjudged)),
                "totals");
        model.state.totals.subscribe(all -> totals.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("disputed"),
                all != null && all.summary().all().disputed() > 0));
        TilePane charts = new TilePane(
                CHART_GAP, CHART_GAP, byWeapon, byPlayer, byTarget, byHitbox, byTime, byPing, byRewind, byMatch);
        charts.setMinWidth(0);
        charts.widthProperty().subscribe((before, width) -> {
            double columns = Math.max(1, Math.floor(width.doubleValue() / NARROWEST_CHART));
            charts.setPrefTileWidth(Math.floor((width.doubleValue() + CHART_GAP) / columns - CHART_GAP - 1));
        });
        ObservableValue<Boolean> counted =
                model.state.totals.map(all -> all.summary().all().shots() > 0).orElse(false);
        HBox heading = Widgets.row(
                Widgets.label("Where the disputes gather", "strong"), Widgets.spacer(), key("disputed"), key("other"));
        setContent(Widgets.styled(
                new VBox(
                        totals,
                        findings,
                        Widgets.shownWhen(counted, Widgets.styled(heading, "chart-key")),
                        Widgets.shownWhen(counted, charts)),
                "summary"));
        model.state.totals.subscribe((before, now) -> chart());
        model.state.findings.subscribe(this::list);
        model.summaryShown.subscribe(shown -> chart());
    }

    private static String disputed(Summary.Count count) {
        return Words.number(count.disputed())
                + (count.compared() == 0 ? "" : String.format(Locale.ROOT, " (%.1f%%)", count.disputedPercent()));
    }

    private Node total(String name, ToIntFunction<Summary.Count> part) {
        return figure(name, count -> Words.number(part.applyAsInt(count)));
    }

    private Node figure(String name, Function<Summary.Count, String> value) {
        Label figure = Widgets.label(
                model.state
                        .totals
                        .map(totals -> value.apply(totals.summary().all()))
                        .orElse("…"),
                "figure");
        return new VBox(
                Widgets.literal(Widgets.label(name, "caption")),
                Widgets.withId("total-" + name.toLowerCase(Locale.ROOT), Widgets.literal(figure)));
    }

    private static Node key(String name) {
        Label label = Widgets.literal(Widgets.label(name, "muted"));
        label.setGraphic(Widgets.styled(new Rectangle(10, 10), name));
        return label;
    }

    private void list(@Nullable LocatedFindings found) {
        if (found == null || found.findings().isEmpty()) {
            boolean clean = found != null && found.diagnosis().compared() > 0;
            Label none = Widgets.label(
                    found == null
                            ? "Looking for the causes of the disputes…"
                            : found.diagnosis().withoutFindings(),
                    "panel",
                    "no-finding",
                    "sentence");
            none.setGraphic(
                    Widgets.icon(found == null ? Feather.SEARCH : clean ? Feather.CHECK_CIRCLE : Feather.HELP_CIRCLE));
            none.pseudoClassStateChanged(PseudoClass.getPseudoClass("clean"), clean);
            none.setMaxWidth(Double.MAX_VALUE);
            findings.getChildren().setAll(Widgets.wrapped(none));
        } else {
            findings.getChildren()
                    .setAll(IntStream.range(0, found.findings().size())
                            .mapToObj(i -> new FindingCard(found.findings().get(i), i + 1, model.findings))
                            .toList());
        }
    }

    private void chart() {
        TraceTotals totals = model.state.totals.get();
        if (totals == null || !model.summaryShown.get()) {
            return;
        }
        Breakdown breakdown = totals.breakdown();
        byWeapon.show(breakdown.byWeapon());
        byPlayer.show(totals.summary().byPlayer().stream()
                .map(player -> new Breakdown.Group(totals.name(player.id()), player.count()))
                .toList());
        byTarget.show(breakdown.byTarget());
        byHitbox.show(breakdown.byHitbox());
        byTime.show(breakdown.byTime());
        byPing.show(bands(totals.summary().byPing()));
        byRewind.show(bands(totals.summary().byRewind()));
        byMatch.show(IntStream.range(0, totals.byMatch().size())
                .mapToObj(i -> new Breakdown.Group(
                        Integer.toString(i + 1), totals.byMatch().get(i)))
                .toList());
    }

    private static List<Breakdown.Group> bands(List<Summary.Band> bands) {
        return bands.stream()
                .dropWhile(band -> band.count().shots() == 0)
                .map(Breakdown.Group::of)
                .toList();
    }
}
