package dev.rewound.trace.analysis;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** One shot's verdict as a function of how far the server rewinds. */
public final class Sweep {
    /** However late a shot claims to be, no sweep goes further back. */
    static final double LONGEST_MS = 3000;

    private static final double STEP_MS = 4;
    private static final int HALVINGS = 6;

    /** The rewinds, in milliseconds before arrival, that give one verdict. */
    public record Stretch(Span rewindMs, Verdict verdict) {}

    private final ShotJudge judge;
    private final double receivedMs;
    private final double limitMs;
    private final double[] likelyMs;

    /** The trace must be {@linkplain Trace#canRewind able to rewind} the shot. */
    Sweep(Trace trace, Review review, double limitMs) {
        Shot shot = review.shot();
        this.receivedMs = Objects.requireNonNull(shot.timing().receivedMs());
        this.judge = new ShotJudge(trace, shot);
        this.limitMs = limitMs;
        ShotTimes times = Objects.requireNonNull(trace.times(shot));
        this.likelyMs = new double[] {
            Objects.requireNonNullElse(review.rewindMs(), 0.0),
            times.pingMs() / 2,
            times.pingMs(),
            times.pingMs() + times.interpolationMs()
        };
    }

    /** The furthest rewind that it covers. */
    public double limitMs() {
        return limitMs;
    }

    public Moment moment(double rewindMs) {
        return Moment.at(receivedMs - rewindMs);
    }

    public Verdict verdict(double rewindMs) {
        return judge.verdict(moment(rewindMs));
    }

    /** Every rewind from 0 to the limit, in order. A graze that lasts under 4 ms may go unnoticed. */
    public List<Stretch> stretches() {
        // The rewinds that servers really use are tried as well, so that a graze at one of them is not stepped over.
        double[] probesMs = DoubleStream.concat(
                        DoubleStream.iterate(0, ms -> ms < limitMs, ms -> ms + STEP_MS),
                        DoubleStream.concat(
                                DoubleStream.of(limitMs),
                                DoubleStream.of(likelyMs).filter(ms -> ms > 0 && ms < limitMs)))
                .sorted()
                .toArray();
        List<Stretch> stretches = new ArrayList<>();
        Verdict current = verdict(0);
        double fromMs = 0;
        for (int i = 1; i < probesMs.length; i++) {
            Verdict next = verdict(probesMs[i]);
            double sameMs = probesMs[i - 1];
            while (!same(current, next)) {
                Span edge = edge(current, sameMs, probesMs[i]);
                stretches.add(new Stretch(new Span(fromMs, edge.middleMs()), current));
                fromMs = edge.middleMs();
                sameMs = edge.toMs();
                current = verdict(sameMs);
            }
        }
        stretches.add(new Stretch(new Span(fromMs, limitMs), current));
        return stretches;
    }

    private Span edge(Verdict before, double fromMs, double toMs) {
        Span edge = new Span(fromMs, toMs);
        for (int i = 0; i < HALVINGS; i++) {
            edge = same(before, verdict(edge.middleMs()))
                    ? new Span(edge.middleMs(), edge.toMs())
                    : new Span(edge.fromMs(), edge.middleMs());
        }
        return edge;
    }

    private static boolean same(Verdict a, Verdict b) {
        return a.outcome() == b.outcome() && !Review.differ(a, b);
    }

    /** The rewinds at which the shot hits someone, on whichever hitbox. */
    public List<Span> hitSpans() {
        List<Span> spans = new ArrayList<>();
        boolean open = false;
        for (Stretch stretch : stretches()) {
            boolean hit = stretch.verdict().actor() != null;
            if (hit) {
                double fromMs = open
                        ? spans.remove(spans.size() - 1).fromMs()
                        : stretch.rewindMs().fromMs();
                spans.add(new Span(fromMs, stretch.rewindMs().toMs()));
            }
            open = hit;
        }
        return spans;
    }
}
