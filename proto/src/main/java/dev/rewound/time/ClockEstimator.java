package dev.rewound.time;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;

/**
 * Estimates server time from timestamped pings.
 *
 * <p>One ping and half its round trip is off by half the jitter. So the last few minutes of pings are fitted twice, to
 * the least delay in each direction ({@link FloorFit}) and to their mean ({@link MeanFit}), and the fit that the link
 * suits better counts for more. The estimate steps while it converges and slews afterwards.
 *
 * <p>No method can see a constant difference between the two directions. The error bound covers that, because it rests
 * only on messages not arriving before they were sent. A ping that contradicts it means that a clock has jumped, as
 * when a laptop wakes, and the estimator starts afresh.
 *
 * <p>Owned by its session's thread.
 */
public final class ClockEstimator {
    private static final long CONVERGING_MICROS = 10_000_000;
    private static final long WINDOW_MICROS = 300_000_000;
    private static final int MAX_SAMPLES = 1024;
    private static final double SLEW_RATE = 0.005;
    private static final int SMOOTHING = 8;

    // Neither is a multiple of the tick, or every ping would queue at the same distance behind an input or a snapshot.
    private static final long QUICK_PING_MICROS = 49_000;
    private static final long SLOW_PING_MICROS = 512_700;

    private final List<ClockSample> samples = new ArrayList<>();
    private int unfitted;
    private long originMicros;
    private long originOffsetMicros;
    private ClockFit fit = new ClockFit(0, 0, 0, 0);
    private double unslewedMicros;
    private ClockSample certain = new ClockSample(0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    private double roundTripMicros;
    private double jitterMicros;

    /** Takes one answered ping. Answers come in the order of their pings; an impossible one is ignored. */
    public void add(long sentLocalMicros, long serverMicros, long receivedLocalMicros) {
        long trip = receivedLocalMicros - sentLocalMicros;
        if (trip < 0 || trip > WINDOW_MICROS) {
            return;
        }
        double now = since(receivedLocalMicros);
        double low = serverMicros - receivedLocalMicros - originOffsetMicros;
        // The server read its clock at some moment of the trip, and each reading was rounded.
        double slack = trip * ClockFit.MAX_DRIFT + 2;
        ClockSample known = certainAt(now);
        certain = new ClockSample(now, Math.max(known.low(), low - slack), Math.min(known.high(), low + trip + slack));
        if (samples.isEmpty() || certain.low() > certain.high()) {
            restart(receivedLocalMicros, serverMicros, trip);
            now = 0;
            low = 0;
            certain = new ClockSample(0, -slack, trip + slack);
        }
        samples.add(new ClockSample(now - trip / 2.0, low, low + trip));
        int weight = Math.min(samples.size(), SMOOTHING);
        jitterMicros += (Math.abs(trip - roundTripMicros) - jitterMicros) / weight;
        roundTripMicros += (trip - roundTripMicros) / weight;
        // One more ping among hundreds changes little, so the work for each stays constant.
        if (++unfitted > samples.size() / 64) {
            refit(now);
        }
    }

    /** Whether any ping has been answered. Until then server time is taken to be local time. */
    public boolean hasSample() {
        return !samples.isEmpty();
    }

    public long serverMicros(long localMicros) {
        return LongMath.saturatedAdd(localMicros, offsetMicros(localMicros));
    }

    /** The local time at which the estimate reaches {@code serverMicros}. {@link Alarm#NEVER} stays never. */
    public long localMicros(long serverMicros) {
        if (serverMicros == Alarm.NEVER) {
            return Alarm.NEVER;
        }
        long local = originMicros;
        for (int i = 0; i < 6; i++) {
            local = LongMath.saturatedSubtract(serverMicros, offsetMicros(local));
        }
        return serverMicros(local) < serverMicros ? LongMath.saturatedAdd(local, 1) : local;
    }

    /** True server time is no further than this from the estimate: about half the least round trip. */
    public long errorBoundMicros(long localMicros) {
        ClockSample known = certainAt(since(localMicros));
        double offset = offsetAt(since(localMicros));
        return (long) Math.ceil(Math.max(known.high() - offset, offset - known.low()));
    }

    /** A moving average of the last few round trips. */
    public long roundTripMicros() {
        return Math.round(roundTripMicros);
    }

    /** How far a round trip usually lies from that average. */
    public long jitterMicros() {
        return Math.round(jitterMicros);
    }

    /** When to send the ping after the one just sent: 20 a second for 10 s, then 2 a second. */
    public long nextPingMicros(long lastPingLocalMicros) {
        boolean quick = samples.isEmpty() || since(lastPingLocalMicros) < CONVERGING_MICROS - roundTripMicros;
        return lastPingLocalMicros + (quick ? QUICK_PING_MICROS : SLOW_PING_MICROS);
    }

    private void restart(long localMicros, long serverMicros, long trip) {
        samples.clear();
        originMicros = localMicros;
        originOffsetMicros = serverMicros - localMicros;
        fit = new ClockFit(0, 0, 0, 0);
        roundTripMicros = trip;
    }

    private void refit(double now) {
        unfitted = 0;
        samples.subList(0, Math.max(0, samples.size() - MAX_SAMPLES)).clear();
        samples.removeIf(sample -> sample.at() < now - WINDOW_MICROS);
        double shown = offsetAt(now);
        fit = FloorFit.of(samples, now, fit.drift()).blend(MeanFit.of(samples, now, fit.drift()));
        unslewedMicros = now < CONVERGING_MICROS ? 0 : shown - fit.offset();
    }

    private long offsetMicros(long localMicros) {
        return originOffsetMicros + Math.round(offsetAt(since(localMicros)));
    }

    private double offsetAt(double now) {
        double left = Math.max(0, Math.abs(unslewedMicros) - SLEW_RATE * Math.max(0, now - fit.at()));
        return fit.offsetAt(now) + Math.copySign(left, unslewedMicros);
    }

    /** The range that must hold the offset, however the clocks have drifted since the last ping. */
    private ClockSample certainAt(double now) {
        double drifted = Math.abs(now - certain.at()) * ClockFit.MAX_DRIFT;
        return new ClockSample(now, certain.low() - drifted, certain.high() + drifted);
    }

    private double since(long localMicros) {
        return (double) LongMath.saturatedSubtract(localMicros, originMicros);
    }
}
