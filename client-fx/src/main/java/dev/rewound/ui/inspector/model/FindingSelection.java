package dev.rewound.ui.inspector.model;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.table.ShotTableModel;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The finding that the table is limited to. It outlasts a change of match and a newer diagnosis. JavaFX thread. */
public final class FindingSelection {
    private final ObjectProperty<@Nullable Finding> chosen = new SimpleObjectProperty<>();
    private final TraceState state;
    private final ShotTableModel table;
    private final IntConsumer openShot;

    FindingSelection(TraceState state, ShotTableModel table, IntConsumer openShot) {
        this.state = state;
        this.table = table;
        this.openShot = openShot;
        state.findings.subscribe((before, now) -> {
            Finding earlier = chosen.get();
            if (earlier != null) {
                chosen.set(now == null ? null : now.successor(earlier).orElse(null));
                limitTable();
            }
        });
        state.judged.subscribe((before, now) -> {
            if (chosen.get() != null) {
                limitTable();
            }
        });
    }

    public ReadOnlyObjectProperty<@Nullable Finding> chosen() {
        return chosen;
    }

    /** Lists all of the finding's shots and no others, and opens one of them. */
    public void choose(Finding finding, LocatedFindings.@Nullable ShotPlace shot) {
        chosen.set(finding);
        table.clearFilters();
        if (shot != null && shot.match() < state.matches.get().size()) {
            state.showMatch(shot.match());
            if (shot.index() < state.trace.get().shots().size()) {
                openShot.accept(shot.index());
            }
        }
        limitTable();
    }

    /** The one that explains most, if there is any. */
    public void chooseFirst() {
        Stream.ofNullable(state.findings.get())
                .flatMap(all -> all.findings().stream())
                .findFirst()
                .ifPresent(first -> choose(first.finding(), Iterables.getFirst(first.clearest(), null)));
    }

    public void clear() {
        chosen.set(null);
        limitTable();
    }

    private void limitTable() {
        Finding finding = chosen.get();
        LocatedFindings all = state.findings.get();
        JudgedShots judged = state.judged.get();
        if (finding == null || all == null) {
            table.scope.set(row -> true);
            return;
        }
        // Worked out on the table's worker, once for all the searches that follow.
        Supplier<Set<Integer>> explained = Suppliers.memoize(() -> judged.rows().parallelStream()
                .filter(row ->
                        row.disputed() || row.kind() == ShotKind.UNCONFIRMED || row.kind() == ShotKind.NEVER_ARRIVED)
                .map(ShotRow::index)
                .filter(index -> finding.equals(all.diagnosis()
                        .findingFor(
                                judged.trace(),
                                judged.trace().review(judged.trace().shots().get(index)))))
                .collect(Collectors.toSet()));
        table.scope.set(row -> explained.get().contains(row.index()));
    }
}
