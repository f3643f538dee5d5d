package dev.rewound.ui.inspector.table;

import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.source.LatestJob;
import dev.rewound.ui.inspector.source.Workers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** The shot table's view model: the search, filters and order, applied on a worker. JavaFX thread. */
public final class ShotTableModel {
    /** The rows that pass, in order, and where each shot of the trace is among them. */
    public static final class Listing {
        public final List<ShotRow> rows;
        private final int[] positions;

        private Listing(List<ShotRow> rows, int shots) {
            this.rows = rows;
            positions = new int[shots];
            Arrays.fill(positions, -1);
            for (int position = 0; position < rows.size(); position++) {
                positions[rows.get(position).index()] = position;
            }
        }

        /** How many shots there were before filtering. */
        public int total() {
            return positions.length;
        }

        /** -1 for a shot that is not listed. */
        public int positionOf(int index) {
            return index >= 0 && index < positions.length ? positions[index] : -1;
        }
    }

    public final StringProperty search = new SimpleStringProperty("");
    public final BooleanProperty disputedOnly = new SimpleBooleanProperty();
    /** With none, every shot passes. */
    public final ObservableSet<ShotKind> kinds = FXCollections.observableSet(EnumSet.noneOf(ShotKind.class));
    /** The pings and the rewinds that pass, in milliseconds. Null lets every shot pass. */
    public final ObjectProperty<@Nullable Span> pings = new SimpleObjectProperty<>();

    public final ObjectProperty<@Nullable Span> rewinds = new SimpleObjectProperty<>();

    /** The shots of a finding. It is asked on the worker. */
    public final ObjectProperty<Predicate<ShotRow>> scope = new SimpleObjectProperty<>(row -> true);

    /** Gives the note of a shot that is bookmarked, and null for any other. */
    public final ObjectProperty<Function<ShotRow, @Nullable String>> notes =
            new SimpleObjectProperty<>(ShotRow::bookmark);

    public final ObjectProperty<Comparator<ShotRow>> order = new SimpleObjectProperty<>(ShotColumn.TIME.order);

    private final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(List.of(), 0));
    private final LatestJob<Listing> job;
    private List<ShotRow> all = List.of();
    private double startMs;

    public ShotTableModel(Workers workers) {
        job = LatestJob.prompt(workers, listing::set);
        Stream.of(search, disputedOnly, kinds, scope, notes, pings, rewinds, order)
                .forEach(setting -> setting.subscribe(this::refresh));
    }

    public ReadOnlyObjectProperty<Listing> listing() {
        return listing;
    }

    public void setRows(List<ShotRow> rows, double traceStartMs) {
        startMs = traceStartMs;
        all = rows;
        refresh();
    }

    public void clearFilters() {
        search.set("");
        disputedOnly.set(false);
        kinds.clear();
        pings.set(null);
        rewinds.set(null);
    }

    private void refresh() {
        List<ShotRow> rows = all;
        Predicate<ShotRow> filter = filter();
        Comparator<ShotRow> sorting = order.get().thenComparing(ShotColumn.TIME.order);
        job.submit(
                () -> new Listing(rows.stream().filter(filter).sorted(sorting).toList(), rows.size()));
    }

    private Predicate<ShotRow> filter() {
        boolean disputed = disputedOnly.get();
        Set<ShotKind> ticked = Set.copyOf(kinds);
        Function<ShotRow, @Nullable String> noted = notes.get();
        Predicate<ShotRow> filter = row -> row.disputed() || !disputed;
        return filter.and(row -> ticked.isEmpty()
                        || ticked.contains(row.kind())
                        || (ticked.contains(ShotKind.BOOKMARKED) && noted.apply(row) != null))
                .and(scope.get())
                .and(inRange(pings.get(), ShotRow::pingMs))
                .and(inRange(rewinds.get(), ShotRow::rewindMs))
                .and(ShotQuery.parse(search.get(), startMs, noted));
    }

    /** Compares the whole milliseconds that the table shows. */
    private static Predicate<ShotRow> inRange(@Nullable Span range, ToDoubleFunction<ShotRow> ms) {
        return row -> range == null || range.contains(Math.floor(ms.applyAsDouble(row) + 0.5));
    }

    /** The listed shot next to one in the table's order; or, if that one is not listed, the next from a time, or else the nearest. */
    public Optional<ShotRow> neighbour(int index, double timeMs, int direction) {
        List<ShotRow> rows = listing.get().rows;
        int position = listing.get().positionOf(index);
        if (position >= 0) {
            int next = position + direction;
            return next >= 0 && next < rows.size() ? Optional.of(rows.get(next)) : Optional.empty();
        }
        return rows.stream()
                .filter(row -> Double.isNaN(row.timeMs()) || (row.timeMs() - timeMs) * direction >= 0)
                .min(Comparator.comparingDouble(row -> row.timeMs() * direction))
                .or(() -> rows.stream().min(Comparator.comparingDouble(row -> Math.abs(row.timeMs() - timeMs))));
    }
}
