package dev.rewound.ui.inspector.pane;

import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.model.InspectorModel;
import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.table.ShotTableModel;
import dev.rewound.ui.inspector.timeline.Lane;
import dev.rewound.ui.theme.PopOvers;
import dev.rewound.ui.theme.Widgets;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.RangeSlider;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The search box and the filters over the shot table. */
public final class ShotFilters extends HBox {
    private static final String SEARCH_HELP =
            "Words, a time such as 3:40, or shooter:, target:, weapon: and the game's own fields";
    /** A slider's ends are multiples of this many milliseconds. */
    private static final double RANGE_STEP_MS = 50;

    public final TextField search = Widgets.named(Widgets.styled(new TextField(), "small"), "search", "Search shots");
    private final InspectorModel model;

    public ShotFilters(InspectorModel model) {
        this.model = model;
        getStyleClass().addAll("row", "filters");
        ShotTableModel shots = model.shots;
        search.setPromptText("Search: 3:40 shooter:…");
        search.setAccessibleHelp(SEARCH_HELP);
        search.setTooltip(new Tooltip(SEARCH_HELP));
        search.setPrefColumnCount(6);
        search.textProperty().bindBidirectional(shots.search);

        ToggleButton disputed = Widgets.styled(Widgets.literal(new ToggleButton()), "small");
        disputed.setId("disputed");
        disputed.setGraphic(LanePainter.glyph(Lane.Kind.DISPUTED));
        disputed.textProperty()
                .bind(model.state.judged.map(
                        all -> all.rows().isEmpty() ? "Disputed" : Words.number(all.disputed()) + " disputed"));
        disputed.selectedProperty().bindBidirectional(shots.disputedOnly);
        getChildren().addAll(Widgets.growing(search), kinds(), ranges(), disputed);
    }

    private Node kinds() {
        ObservableSet<ShotKind> kinds = model.shots.kinds;
        CheckComboBox<ShotKind> box = Widgets.named(
                new CheckComboBox<>(FXCollections.observableArrayList(ShotKind.values())),
                "kinds",
                "Filter by outcome");

        for (ShotKind kind : ShotKind.values()) {
            box.getItemBooleanProperty(kind).subscribe((before, ticked) -> {
                if (ticked) {
                    kinds.add(kind);
                } else {
                    kinds.remove(kind);
                }
            });
        }
        box.setTitle("All");
        kinds.subscribe(() -> {
            box.setTitle(
                    kinds.isEmpty()
                            ? "All"
                            : kinds.size() == 1 ? kinds.iterator().next().toString() : kinds.size() + " kinds");
            Stream.of(ShotKind.values())
                    .forEach(kind -> box.getItemBooleanProperty(kind).set(kinds.contains(kind)));
        });
        return box;
    }

    private Node ranges() {
        ShotTableModel shots = model.shots;
        Button button =
                Widgets.withId("ranges", Widgets.iconButton("Filter by ping or rewind", Feather.SLIDERS, () -> {}));
        Runnable mark = () -> button.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("limited"), shots.pings.get() != null || shots.rewinds.get() != null);
        shots.pings.subscribe((before, now) -> mark.run());
        shots.rewinds.subscribe((before, now) -> mark.run());
        PopOvers.openFrom(
                button,
                PopOver.ArrowLocation.TOP_CENTER,
                close -> Widgets.column(
                        range("Ping", shots.pings, ShotRow::pingMs),
                        range("Rewind", shots.rewinds, ShotRow::rewindMs)));
        return button;
    }

    private Node range(String name, ObjectProperty<@Nullable Span> range, ToDoubleFunction<ShotRow> ms) {
        DoubleSummaryStatistics known = model.state.judged.get().rows().stream()
                .mapToDouble(ms)
                .filter(Double::isFinite)
                .summaryStatistics();
        if (known.getCount() == 0 && range.get() == null) {
            return Widgets.label("No shot has a " + name.toLowerCase(Locale.ROOT) + ".", "muted");
        }
        double min = Math.floor(Math.min(0, known.getMin()) / RANGE_STEP_MS) * RANGE_STEP_MS;
        double max = (Math.floor(Math.max(0, known.getMax()) / RANGE_STEP_MS) + 1) * RANGE_STEP_MS;
        Span start = Objects.requireNonNullElse(range.get(), new Span(min, max));
        RangeSlider slider = Widgets.named(
                new RangeSlider(min, max, start.fromMs(), start.toMs()),
                "range-" + name.toLowerCase(Locale.ROOT),
                name + " in milliseconds");
        slider.setBlockIncrement(10);
        Runnable apply = () -> {
            Span chosen = new Span(Math.rint(slider.getLowValue()), Math.rint(slider.getHighValue()));
            range.set(chosen.fromMs() <= min && chosen.toMs() >= max ? null : chosen);
        };
        slider.lowValueProperty().subscribe((before, now) -> apply.run());
        slider.highValueProperty().subscribe((before, now) -> apply.run());
        Label caption = Widgets.label(
                range.map(span -> name + ": " + Readouts.whole(span.fromMs()) + " to " + Words.ms(span.toMs()))
                        .orElse(name + ": any"),
                "caption");
        return Widgets.styled(new VBox(caption, slider), "field", "range-filter");
    }
}
