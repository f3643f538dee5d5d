package dev.rewound.ui.inspector.timeline;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;

/** The times of one kind of event on one lane of the timeline. */
public final class Marks {
    private final double[] timesMs;

    public Marks(DoubleStream timesMs) {
        this.timesMs = timesMs.sorted().toArray();
    }

    /** Visits the marks in a window, leaving out any within {@code gapMs} of the last, so the work is bounded by pixels. */
    public void visit(TimeWindow window, double gapMs, DoubleConsumer visitor) {
        int i = firstFrom(window.fromMs(), 0);
        while (i < timesMs.length && timesMs[i] <= window.toMs()) {
            visitor.accept(timesMs[i]);
            i = firstFrom(timesMs[i] + gapMs, i + 1);
        }
    }

    boolean isEmpty() {
        return timesMs.length == 0;
    }

    public int count(TimeWindow window) {
        return firstFrom(window.toMs(), 0) - firstFrom(window.fromMs(), 0);
    }

    private int firstFrom(double timeMs, int low) {
        int found = Arrays.binarySearch(timesMs, low, timesMs.length, timeMs);
        return found < 0 ? -found - 1 : found;
    }
}
