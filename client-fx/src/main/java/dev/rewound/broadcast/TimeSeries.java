package dev.rewound.broadcast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Values in order of time, added at the end. For one thread. */
final class TimeSeries<T> {
    private final List<Double> timesMs = new ArrayList<>();
    private final List<T> values = new ArrayList<>();

    void add(double timeMs, T value) {
        timesMs.add(timeMs);
        values.add(value);
    }

    /** The last value at or before a time. */
    Optional<T> at(double timeMs) {
        int count = countUpTo(timeMs);
        return count == 0 ? Optional.empty() : Optional.of(values.get(count - 1));
    }

    Optional<T> last() {
        return at(Double.POSITIVE_INFINITY);
    }

    /** Those after the first time, up to and at the second. */
    List<T> between(double afterMs, double toMs) {
        return List.copyOf(values.subList(countUpTo(Math.min(afterMs, toMs)), countUpTo(toMs)));
    }

    private int countUpTo(double timeMs) {
        // The comparison never says "equal", so the search ends behind the last of several equal times.
        return -1 - Collections.binarySearch(timesMs, timeMs, (entry, key) -> entry <= key ? -1 : 1);
    }
}
