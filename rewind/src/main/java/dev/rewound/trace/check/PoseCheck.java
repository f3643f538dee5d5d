package dev.rewound.trace.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Shot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Notices poses that do not fit the shots, as when they are on another clock, and estimates the offset or factor. */
final class PoseCheck {
    /** No real rewind is longer. */
    private static final double LONGEST_REWIND_MS = 5000;

    private static final double[] TICK_RATES = {20, 30, 50, 60, 64, 120, 128};

    private final HitReplay hits = new HitReplay();
    private final DoubleSummaryStatistics views = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics unposedViews = new DoubleSummaryStatistics();

    /** The first shot outside the poses that has both a view and an arrival. */
    private @Nullable Shot example;

    void add(Review review) {
        Moment moment = review.moment();
        Shot shot = review.shot();
        if (moment == null || shot.seen() != null) {
            return;
        }
        views.accept(moment.timeMs());
        if (review.unjudged() && Reviewer.NO_POSES.equals(review.verdict().reason())) {
            unposedViews.accept(moment.timeMs());
            if (example == null && shot.timing().view() != null && shot.timing().receivedMs() != null) {
                example = shot;
            }
        }
        hits.add(review);
    }

    List<String> warnings(Trace trace, int shots) {
        long unposed = unposedViews.getCount();
        String advice = trace.hasPoses() ? advice(trace) : null;
        if (unposed == 0) {
            return advice == null
                    ? List.of()
                    : List.of("The poses confirm few of the hits that the game reported. " + advice);
        }
        String when = trace.hasPoses()
                ? "The poses are at "
                        + span(trace.posed().fromMs(), trace.posed().toMs()) + ", and "
                        + (unposed == 1 ? "the shot" : "those shots") + " at "
                        + span(unposedViews.getMin(), unposedViews.getMax()) + "."
                : "The trace has no poses: log them, or each shot's scenes, and give the server's file with the clients'.";
        return List.of("Unjudged: " + Words.number(unposed) + " of " + Words.count(shots, "shot")
                + ", because nobody has a pose at that time. " + when + (advice == null ? "" : " " + advice));
    }

    private @Nullable String advice(Trace trace) {
        boolean manyUnposed = unposedViews.getCount() * 2 > views.getCount();
        if (manyUnposed && trace.posed().lengthMs() == 0) {
            return "An actor is there only from its first pose to its last, so log poses while it stands still too.";
        }
        String advice = example == null ? null : viewsOnAnotherClock(requireNonNull(trace.times(example)));
        if (advice == null && (manyUnposed || hits.fewConfirmed())) {
            advice = posesInAnotherTimeUnit(trace);
        }
        if (advice != null || !(manyUnposed || hits.fewConfirmed())) {
            return advice;
        }
        double roughMs = manyUnposed
                ? (views.getMin() + views.getMax()) / 2 - trace.posed().middleMs()
                : 0;
        Double offsetMs = hits.offsetMs(trace, roughMs);
        if (offsetMs != null || manyUnposed) {
            return "The poses seem to be on another clock: the likely offset is "
                    + (offsetMs == null ? "very roughly " : "") + ms(requireNonNullElse(offsetMs, roughMs))
                    + ", to be added to each timeMs.";
        }
        return SpaceCheck.advice(trace, hits);
    }

    private static @Nullable String viewsOnAnotherClock(ShotTimes times) {
        double viewMs = requireNonNull(times.view()).timeMs();
        if (Math.abs(times.receivedMs() - viewMs) <= LONGEST_REWIND_MS) {
            return null;
        }
        for (double factor : new double[] {1000, 0.001}) {
            if (Math.abs(times.receivedMs() - viewMs * factor)
                    <= Math.min(LONGEST_REWIND_MS, Math.abs(times.receivedMs()) / 2)) {
                return "viewMs seems to be in " + unit(factor) + ": the likely factor is " + decimal(factor) + ".";
            }
        }
        return "viewMs seems to be on another clock than receivedMs: the likely offset is about "
                + ms(times.receivedMs() - times.pingMs() - times.interpolationMs() - viewMs)
                + ", to be added to each viewMs. Log the server's time as the client estimates it.";
    }

    /** Takes the smallest of the usual factors that makes the poses cover the shots, if their rate is implausible as it is. */
    private @Nullable String posesInAnotherTimeUnit(Trace trace) {
        double interval = trace.tracks().stream()
                .filter(track -> track.size() > 1)
                .mapToDouble(track -> (track.timeMs(track.size() - 1) - track.timeMs(0)) / (track.size() - 1))
                .min()
                .orElse(0);
        DoubleStream factors = interval > 2000
                ? DoubleStream.of(1e-6, 1e-3).filter(factor -> interval * factor >= 1)
                : interval > 3.5
                        ? DoubleStream.empty()
                        : DoubleStream.concat(
                                DoubleStream.of(TICK_RATES)
                                        .filter(rate -> interval >= 1)
                                        .map(rate -> 1000 / rate),
                                DoubleStream.of(1000));
        return factors.sorted()
                .filter(factor -> trace.posed().fromMs() * factor <= views.getAverage()
                        && views.getMax() <= trace.posed().toMs() * factor)
                .mapToObj(factor -> "The poses' timeMs seems to be in " + unit(factor) + ": the likely factor is "
                        + decimal(factor) + ".")
                .findFirst()
                .orElse(null);
    }

    private static String unit(double factor) {
        if (factor >= 1) {
            return factor == 1000 ? "seconds" : "ticks";
        }
        return factor == 0.001 ? "microseconds" : "nanoseconds";
    }

    static String decimal(double factor) {
        return new BigDecimal(factor)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String span(double fromMs, double toMs) {
        return (Math.round(fromMs) == Math.round(toMs) ? "" : Words.number(Math.round(fromMs)) + " to ") + ms(toMs);
    }

    private static String ms(double ms) {
        return Words.number(Math.round(ms)) + " ms";
    }
}
