package dev.rewound.sim;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The errors read in the trials of one case. Method 0 is the estimator; the baselines follow. */
final class ClockErrors {
    /** The p99 errors in milliseconds, and the number of readings at which true time lay outside the bound. */
    record Summary(double estimator, List<Double> baselines, int outsideBound) {
        double bestBaseline() {
            return baselines.stream().min(Double::compare).orElseThrow();
        }
    }

    private final List<DoubleStream.Builder> methods = Stream.generate(DoubleStream::builder)
            .limit(1 + ClockBaselines.NAMES.size())
            .toList();
    private int outsideBound;

    private ClockErrors() {}

    static Summary measure(ClockCase scenario, int seeds) {
        ClockErrors errors = new ClockErrors();
        for (int seed = 0; seed < seeds; seed++) {
            new ClockTrial(scenario, seed, errors).run();
        }
        List<Double> p99 = errors.methods.stream()
                .map(method -> Quantiles.percentiles()
                        .index(99)
                        .computeInPlace(method.build().toArray()))
                .toList();
        return new Summary(p99.get(0), p99.subList(1, p99.size()), errors.outsideBound);
    }

    void add(int method, double errorMicros) {
        methods.get(method).add(Math.abs(errorMicros) / 1000);
    }

    void checkBound(long errorMicros, long boundMicros) {
        if (Math.abs(errorMicros) > boundMicros) {
            outsideBound++;
        }
    }
}
