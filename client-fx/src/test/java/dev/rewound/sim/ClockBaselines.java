package dev.rewound.sim;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The four usual ways to estimate server time, each from the half-round-trip offsets of the pings it is given. */
final class ClockBaselines {
    static final List<String> NAMES = List.of("One sample", "Mean", "Moving average", "Lowest of 8");

    private record Sample(double offset, long roundTrip) {}

    private final Deque<Sample> lastEight = new ArrayDeque<>();
    private int count;
    private double mean;
    private double movingAverage;

    void add(long sentMicros, long serverMicros, long receivedMicros) {
        long roundTrip = receivedMicros - sentMicros;
        double offset = serverMicros - receivedMicros + roundTrip / 2.0;
        count++;
        mean += (offset - mean) / count;
        // A plain mean until it is warm, so that the first sample does not linger.
        movingAverage += (offset - movingAverage) / Math.min(count, 10);
        lastEight.add(new Sample(offset, roundTrip));
        if (lastEight.size() > 8) {
            lastEight.remove();
        }
    }

    /** Server time minus local time by each method, in the order of {@link #NAMES}. */
    double[] offsetsMicros() {
        Sample lowest = lastEight.stream()
                .min(Comparator.comparingLong(Sample::roundTrip))
                .orElseThrow();
        return new double[] {lastEight.getLast().offset(), mean, movingAverage, lowest.offset()};
    }
}
