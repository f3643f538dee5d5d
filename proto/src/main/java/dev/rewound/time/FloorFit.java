package dev.rewound.time;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Fits the offset to the least delay seen in each direction. The two come from different pings, and on a link with a
 * floor their error falls as 1/n, where a mean's falls as 1/sqrt(n).
 *
 * <p>Plotted over time, the highs and the lows leave an empty corridor with the offset along its middle. It is widest
 * at the true drift, so each drift is weighted by the width that it leaves, and by how usual it is.
 */
final class FloorFit {
    private static final int LOWEST = 16;
    private static final double DRIFT_STEP = 2e-6;
    private static final int STEPS = (int) Math.round(ClockFit.MAX_DRIFT / DRIFT_STEP);

    private FloorFit() {}

    static ClockFit of(List<ClockSample> samples, double at, double lastDrift) {
        Edge highs = new Edge(samples, ClockSample::high, at);
        Edge lows = new Edge(samples, sample -> -sample.low(), at);
        double[] up = highs.levels(lastDrift);
        double[] down = lows.levels(-lastDrift);
        int count = samples.size();
        int lowest = Math.min(LOWEST, count / 4);
        // The usual gap between the lowest delays is also how far the least lies above a sharp floor.
        double floorGap = (gap(up, 0, lowest) + gap(down, 0, lowest)) / 2;
        double middleGap = (gap(up, count / 4, count * 3 / 4) + gap(down, count / 4, count * 3 / 4)) / 2;
        // Where they are sparser than in the middle, they are a tail and no floor, and the least wanders further.
        double floorVariance = floorGap * floorGap * Math.max(1, floorGap / middleGap);
        double[] offsets = new double[2 * STEPS + 1];
        double[] logWeights = new double[offsets.length];
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < offsets.length; i++) {
            double drift = (i - STEPS) * DRIFT_STEP;
            double high = highs.least(drift);
            double low = -lows.least(-drift);
            double unusual = drift / ClockFit.USUAL_DRIFT;
            offsets[i] = (high + low) / 2;
            logWeights[i] = (high - low) / floorGap - unusual * unusual / 2;
            best = Math.max(best, logWeights[i]);
        }
        double total = 0;
        double offset = 0;
        double square = 0;
        double drift = 0;
        for (int i = 0; i < offsets.length; i++) {
            double weight = logWeights[i] < best - 12 ? 0 : StrictMath.exp(logWeights[i] - best);
            total += weight;
            offset += weight * offsets[i];
            square += weight * offsets[i] * offsets[i];
            drift += weight * (i - STEPS) * DRIFT_STEP;
        }
        offset /= total;
        double fromDrift = Math.max(0, square / total - offset * offset);
        return new ClockFit(at, offset, drift / total, fromDrift + floorVariance);
    }

    /** The mean distance between neighbours, from one rank to another. */
    private static double gap(double[] sorted, int from, int to) {
        return 1 + (sorted[to] - sorted[from]) / Math.max(1, to - from);
    }

    /** One side of the corridor, turned so that less delay is lower, with times counted from the fit's. */
    private static final class Edge {
        private final double[] times;
        private final double[] values;
        private final int[] hull;
        private int corners;

        Edge(List<ClockSample> samples, ToDoubleFunction<ClockSample> value, double at) {
            times = new double[samples.size()];
            values = new double[times.length];
            hull = new int[times.length];
            for (int i = 0; i < times.length; i++) {
                times[i] = samples.get(i).at() - at;
                values[i] = value.applyAsDouble(samples.get(i));
                while (corners >= 2 && !isBelow(hull[corners - 1], hull[corners - 2], i)) {
                    corners--;
                }
                hull[corners++] = i;
            }
        }

        /** The lowest value once the slope is taken out. Only a corner of the lower hull can be that. */
        double least(double slope) {
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < corners; i++) {
                least = Math.min(least, values[hull[i]] - slope * times[hull[i]]);
            }
            return least;
        }

        /** Every value with the slope taken out, lowest first. */
        double[] levels(double slope) {
            double[] levels = new double[values.length];
            Arrays.setAll(levels, i -> values[i] - slope * times[i]);
            Arrays.sort(levels);
            return levels;
        }

        private boolean isBelow(int point, int from, int to) {
            return (values[point] - values[from]) * (times[to] - times[from])
                    < (values[to] - values[from]) * (times[point] - times[from]);
        }
    }
}
