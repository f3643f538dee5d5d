package dev.rewound.ui.inspector.model;

import com.google.common.collect.Lists;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Span;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.ui.inspector.table.ShotColumn;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.inspector.timeline.Lane;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every shot of a trace, judged, and the timeline's lanes. Made on a worker.
 *
 * @param rows in the order of the trace's shots
 * @param byTime the same in order of time, with those that have none last
 */
public record JudgedShots(Trace trace, List<ShotRow> rows, List<ShotRow> byTime, List<Lane> lanes, long disputed) {
    private static final int MOST_AT_ONCE = 64;

    static JudgedShots empty() {
        return of(new TraceBuilder().build(), null);
    }

    static JudgedShots of(Trace trace, @Nullable JudgedShots earlier) {
        List<ShotRow> rows =
                new ArrayList<>(earlier != null && verdictsHold(earlier.trace, trace) ? earlier.rows : List.of());
        rows.addAll(IntStream.range(rows.size(), trace.shots().size())
                .parallel()
                .mapToObj(index -> ShotRow.of(trace, index))
                .toList());
        List<ShotRow> byTime = rows.stream().sorted(ShotColumn.TIME.order).toList();
        return new JudgedShots(
                trace,
                rows,
                byTime,
                Lane.of(trace, byTime),
                rows.stream().filter(ShotRow::disputed).count());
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
        return IntStream.concat(known, IntStream.range(Math.max(rows.size(), count - MOST_AT_ONCE), count))
                .filter(index -> index < count)
                .mapToObj(newest.shots()::get)
                .filter(shot -> new Span(fromMs, toMs).contains(Objects.requireNonNullElse(shot.timeMs(), Double.NaN)))
                .toList();
    }
}
