package dev.rewound.trace.analysis;

import static dev.rewound.trace.analysis.VerdictSample.pingMs;
import static dev.rewound.trace.analysis.VerdictSample.viewMs;
import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Span;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Finding.Kind;
import dev.rewound.trace.analysis.FormulaSearch.Clue;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Weighs one side's {@link VerdictSample} and says what explains it, or honestly that nothing does. Used once. */
final class CauseFinder {
    /** With three numbers to choose, a formula can be made to fit a handful of anything. */
    private static final int FEWEST_TO_TELL = 5;

    private final Trace trace;
    private final VerdictSample testimony;
    private final List<Review> sample;
    private final String noun;

    CauseFinder(Trace trace, VerdictSample testimony) {
        this.trace = trace;
        this.testimony = testimony;
        this.sample = testimony.sample();
        this.noun = testimony.server() ? "the server's " : "the clients' ";
    }

    Finding finding() {
        String results = noun + Words.count(testimony.total(), testimony.server() ? "verdict" : "claim");
        if (testimony.differing() == 0) {
            return plain(
                    Kind.NO_FAULT, "Rewound agrees with " + (testimony.total() == 1 ? "" : "all of ") + results + ".");
        }
        String differ = "Rewound differs from "
                + (testimony.total() == 1 ? "" : Words.number(testimony.differing()) + " of ") + results;
        Rule played = trace.header().rule();
        if (testimony.server() && played != null && played != Rule.EXACT) {
            return byRule(played);
        }
        int wrong = count(review -> Review.differ(testimony.result(review), review.verdict()));
        if (wrong < FEWEST_TO_TELL || sample.size() < 3 * FEWEST_TO_TELL) {
            return plain(Kind.TOO_FEW, differ + ", too few to name a cause.");
        }
        int limitMs = (int) Math.min(
                Sweep.LONGEST_MS, 200 + 1.5 * quantile(99, review -> Math.max(viewMs(review), pingMs(review))));
        List<Clue> clues =
                sample.parallelStream().map(review -> clue(review, limitMs)).toList();
        FormulaSearch.Result fit = new FormulaSearch(clues, limitMs, delayMs())
                .run(sample.stream().allMatch(review -> review.shot().timing().pingMs() != null));
        Formula formula = fit.best().formula();
        int explained = count(review -> gives(
                review, new Sweep(trace, review, limitMs).verdict(formula.rewindMs(pingMs(review), viewMs(review)))));
        int left = sample.size() - explained;
        if (left > wrong / 3 || wrong - left < FEWEST_TO_TELL) {
            return new Finding(
                    Kind.NO_PATTERN,
                    null,
                    null,
                    explained,
                    sample.size(),
                    differ + ", with no pattern: the best rewind by a constant, a share of the ping and a cap explains "
                            + outOfSample(explained) + ", against " + (sample.size() - wrong)
                            + " for Rewound's own. Look for jitter, or for hitboxes or a muzzle that differ between the two sides.");
        }
        String tie = fit.rival() == null
                ? ""
                : " These shots cannot tell that from rewinding " + fit.rival().describe() + ".";
        return new Finding(
                fit.rival() == null ? Kind.PATTERN : Kind.TIE,
                formula,
                fit.best().constantsMs(),
                explained,
                sample.size(),
                pattern(fit) + " That explains " + outOfSample(explained) + "." + tie);
    }

    private Finding plain(Kind kind, String sentence) {
        return new Finding(kind, null, null, testimony.total() - testimony.differing(), testimony.total(), sentence);
    }

    private Finding byRule(Rule rule) {
        int explained =
                count(review -> gives(review, trace.review(review.shot(), rule).verdict()));
        double shortMs = quantile(50, review -> viewMs(review) - viewMs(trace.review(review.shot(), rule)));
        return new Finding(
                Kind.RULE,
                null,
                null,
                explained,
                sample.size(),
                "The match was played by " + rule.label() + ", which guesses what the shooter saw"
                        + (Math.abs(shortMs) < 5 ? "" : " and typically rewinds " + amiss(shortMs)) + ". That explains "
                        + outOfSample(explained) + ".");
    }

    private Clue clue(Review review, int limitMs) {
        List<Span> allowed =
                Sweep.spans(new Sweep(trace, review, limitMs).stretches(), verdict -> gives(review, verdict));
        return new Clue(pingMs(review), viewMs(review), allowed);
    }

    private boolean gives(Review review, Verdict verdict) {
        return !Review.differ(testimony.result(review), verdict);
    }

    private String pattern(FormulaSearch.Result fit) {
        Formula formula = fit.best().formula();
        Span constants = fit.best().constantsMs();
        String who = testimony.server() ? "The server rewinds " : "The clients' claims rewind ";
        double shortMs = quantile(50, review -> viewMs(review) - formula.rewindMs(pingMs(review), viewMs(review)));
        if (formula.share() == 1 && !formula.capped() && Math.abs(shortMs) >= 1) {
            double a = Math.abs(shortMs + formula.constantMs() - constants.fromMs());
            double b = Math.abs(shortMs + formula.constantMs() - constants.toMs());
            boolean delay = delayMs() > 0
                    && Math.abs(shortMs - delayMs())
                            <= Math.max(delayMs() / 10, Math.min(delayMs() / 4, constants.lengthMs() / 2));
            return who + "about " + amiss(shortMs) + " (" + range(new Span(Math.min(a, b), Math.max(a, b))) + " fits)"
                    + (delay ? ", which is " + (testimony.server() ? "its" : "the") + " interpolation delay" : "")
                    + ": " + (testimony.server() ? "it goes" : "they go") + " back " + formula.describe() + ".";
        }
        if (formula.share() == 0 && formula.constantMs() <= 0) {
            return (testimony.server() ? "The server does" : "The clients' claims do") + " not rewind at all (up to "
                    + Words.ms(Math.max(0, constants.toMs())) + " fits), though shooters typically saw "
                    + Words.ms(shortMs) + " back.";
        }
        String cap = formula.capped() ? " and a cap of " + range(fit.capsMs()) + " fit" : " fits";
        return who + formula.describe() + " (a constant of " + range(constants) + cap + ")"
                + (Math.abs(shortMs) < 5 || formula.capped() ? "." : ", typically " + amiss(shortMs) + ".");
    }

    private double delayMs() {
        return quantile(50, review -> requireNonNull(trace.times(review.shot())).interpolationMs());
    }

    private static String amiss(double shortMs) {
        return Words.ms(Math.abs(shortMs)) + (shortMs > 0 ? " too little" : " too much");
    }

    private static String range(Span ms) {
        return (Math.round(ms.fromMs()) == Math.round(ms.toMs()) ? "" : Math.round(ms.fromMs()) + " to ")
                + Words.ms(ms.toMs());
    }

    private String outOfSample(int explained) {
        return (explained == sample.size() ? "all " : explained + " of ")
                + Words.count(sample.size(), "shot")
                + (sample.size() < testimony.total() ? " sampled from " + Words.number(testimony.total()) : "");
    }

    private int count(Predicate<Review> test) {
        return (int) sample.stream().filter(test).count();
    }

    private double quantile(int percent, ToDoubleFunction<Review> value) {
        return Quantiles.percentiles()
                .index(percent)
                .compute(sample.stream().mapToDouble(value).toArray());
    }
}
