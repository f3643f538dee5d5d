package dev.rewound.ui.inspector.model;

import com.google.common.collect.Lists;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.table.ShotColumn;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.timeline.Lane;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every shot of a trace, judged, and the timeline's lanes. Made on a worker.
 *
 * @param rows in the order of the trace's shots
 * @param byTime the same in order of time, with those that have none last
 * @param projectiles those that take time to fly
 */
public record JudgedShots(
        Trace trace,
        List<ShotRow> rows,
        List<ShotRow> byTime,
        List<ShotRow> projectiles,
        List<Lane> lanes,
        long disputed) {
    private static final int MOST_AT_ONCE = 64;

    static JudgedShots empty() {
        return of(new TraceBuilder().build(), null);
    }

    static JudgedShots of(Trace trace, @Nullable JudgedShots earlier) {
        List<ShotRow> rows =
                new ArrayList<>(earlier != null && verdictsHold(earlier.trace, trace) ? earlier.rows : List.of());
        rows.addAll(rows(trace, rows.size(), trace.shots().size()));
        List<ShotRow> byTime = rows.stream().sorted(ShotColumn.TIME.order).toList();
        return new JudgedShots(
                trace,
                rows,
                byTime,
                byTime.stream().filter(row -> row.flight() != null).toList(),
                Lane.of(trace, byTime),
                rows.stream().filter(ShotRow::disputed).count());
    }

    static List<ShotRow> rows(Trace trace, int fromIndex, int toIndex) {
        return IntStream.range(fromIndex, toIndex)
                .parallel()
                .mapToObj(index -> ShotRow.of(trace, index))
                .toList();
    }

    /** A match's shots follow the poses that they need. In another game's file, a late line can change any verdict. */
    static boolean verdictsHold(Trace earlier, Trace later) {
        return later.ownMatch()
                && later.header().equals(earlier.header())
                && later.shotRevisions() == earlier.shotRevisions()
                && later.shots().size() >= earlier.shots().size();
    }

    /** Some shots of a short stretch, from this trace or a later state of it, whose newest are not judged yet. */
    List<Shot> shotsBetween(Trace newest, double fromMs, double toMs) {
        int found = Collections.binarySearch(Lists.transform(byTime, ShotRow::timeMs), fromMs);
        int first = found < 0 ? -found - 1 : found;
        int count = newest.shots().size();
        IntStream known = byTime.subList(first, Math.min(byTime.size(), first + MOST_AT_ONCE)).stream()
                .takeWhile(row -> row.timeMs() <= toMs)
                .mapToInt(ShotRow::index);
        Stream<Shot> rays = IntStream.concat(known, IntStream.range(Math.max(rows.size(), count - MOST_AT_ONCE), count))
                .filter(index -> index < count)
                .mapToObj(newest.shots()::get)
                .filter(shot -> shot.path().isEmpty()
                        && new Span(fromMs, toMs).contains(Objects.requireNonNullElse(shot.timeMs(), Double.NaN)));
        Stream<Shot> flying = projectiles.stream()
                .filter(row -> row.flight() != null
                        && row.flight().fromMs() <= toMs
                        && row.flight().toMs() >= fromMs
                        && row.index() < count)
                .limit(MOST_AT_ONCE)
                .map(row -> newest.shots().get(row.index()));
        return Stream.concat(rays, flying).toList();
    }
}
