package dev.rewound.time;

import com.google.common.math.PairedStatsAccumulator;
import com.google.common.math.StatsAccumulator;
import java.util.List;

/**
 * Fits the offset to the middle of every ping by least squares. It beats {@link FloorFit} where delays have no sharp
 * floor: under bell-shaped jitter, and just after a route change has moved the floor.
 */
final class MeanFit {
    private MeanFit() {}

    static ClockFit of(List<ClockSample> samples, double at, double lastDrift) {
        double stalled = stalledRoundTrip(samples);
        PairedStatsAccumulator middles = new PairedStatsAccumulator();
        StatsAccumulator highs = new StatsAccumulator();
        StatsAccumulator lows = new StatsAccumulator();
        for (ClockSample sample : samples) {
            if (sample.roundTrip() <= stalled) {
                double time = sample.at() - at;
                middles.add(time, sample.middle());
                highs.add(sample.high() - lastDrift * time);
                lows.add(sample.low() - lastDrift * time);
            }
        }
        double meanTime = middles.xStats().mean();
        double timeVariance = middles.xStats().populationVariance();
        double covariance = middles.populationCovariance();
        double explained = timeVariance > 0 ? covariance * covariance / timeVariance : 0;
        double noise = (1 + Math.max(0, middles.yStats().populationVariance() - explained)) / middles.count();
        double leverage = timeVariance + noise / (ClockFit.USUAL_DRIFT * ClockFit.USUAL_DRIFT);
        double drift = Math.max(-ClockFit.MAX_DRIFT, Math.min(ClockFit.MAX_DRIFT, covariance / leverage));
        // A direction that queues more than the other pulls the mean its way, and shows it by a wider spread.
        double bias = (highs.populationStandardDeviation() - lows.populationStandardDeviation()) / 2;
        double variance = noise * (1 + meanTime * meanTime / leverage) + bias * bias;
        return new ClockFit(at, middles.yStats().mean() - drift * meanTime, drift, variance);
    }

    /** Tukey's outer fence: a longer round trip sat in a stall or a handshake. */
    private static double stalledRoundTrip(List<ClockSample> samples) {
        double[] trips =
                samples.stream().mapToDouble(ClockSample::roundTrip).sorted().toArray();
        double upper = trips[trips.length * 3 / 4];
        return upper + 3 * (upper - trips[trips.length / 4]);
    }
}
