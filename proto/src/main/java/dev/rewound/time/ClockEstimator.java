package dev.rewound.time;

import java.util.ArrayDeque;
import java.util.Deque;

/** Estimates server time from timestamped pings. Owned by its session's thread. */
public final class ClockEstimator {
    private record Sample(long local, long up, long down) {}

    private final Deque<Sample> samples = new ArrayDeque<>();
    private long firstMicros;
    private long offset;
    private long bound;
    private double roundTrip;
    private double jitter;

    public void add(long sentLocalMicros, long serverMicros, long receivedLocalMicros) {
        long trip = receivedLocalMicros - sentLocalMicros;
        if (samples.isEmpty()) {
            firstMicros = sentLocalMicros;
            roundTrip = trip;
        }
        jitter += (Math.abs(trip - roundTrip) - jitter) / 8;
        roundTrip += (trip - roundTrip) / 8;
        samples.add(
                new Sample(receivedLocalMicros, serverMicros - sentLocalMicros, serverMicros - receivedLocalMicros));
        samples.removeIf(sample -> sample.local() < receivedLocalMicros - 60_000_000);
        long high = samples.stream().mapToLong(Sample::up).min().orElseThrow();
        long low = samples.stream().mapToLong(Sample::down).max().orElseThrow();
        offset = low + (high - low) / 2;
        bound = Math.abs(high - low) / 2 + 3_000;
    }

    /** Whether any sample has arrived. Until then server time is taken to be local time. */
    public boolean hasSample() {
        return !samples.isEmpty();
    }

    public long serverMicros(long localMicros) {
        return localMicros + offset;
    }

    /** The first local time at which the estimate reads {@code serverMicros} or more. */
    public long localMicros(long serverMicros) {
        return serverMicros == Long.MAX_VALUE ? serverMicros : serverMicros - offset;
    }

    public long errorBoundMicros(long localMicros) {
        return bound;
    }

    public long roundTripMicros() {
        return Math.round(roundTrip);
    }

    public long jitterMicros() {
        return Math.round(jitter);
    }

    /** The local time at which to send the ping after the one just sent. */
    public long nextPingMicros(long lastPingLocalMicros) {
        boolean converging = samples.isEmpty() || lastPingLocalMicros - firstMicros < 10_000_000;
        return lastPingLocalMicros + (converging ? 50_000 : 500_000);
    }
}
