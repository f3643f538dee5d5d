package dev.rewound.report;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.parallel.OrderedResults;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.check.TraceCheck;
import dev.rewound.trace.record.Shot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * The outcome of judging every shot of a playtest.
 *
 * @param warnings sentences about the traces themselves: what reading them found, and then what judging did
 * @param diagnosis takes up to a few seconds when it is first asked for
 */
public record PlaytestReview(Summary.Count count, List<String> warnings, Supplier<Diagnosis> diagnosis) {
    private static final int SHOTS_PER_BATCH = 512;

    /** @param asSeen the reviews by the rule {@code exact}, whichever rule the count and the printer use */
    private record Batch(Summary.Count count, List<Review> asSeen, Printer.Step printing) {}

    /** Judges on every core, and gives the reviews to a printer in order. It does not finish the printer. */
    public static PlaytestReview of(Playtest playtest, Rule rule, Printer printer, DoubleConsumer progress)
            throws IOException {
        double total = playtest.matches().stream()
                .mapToLong(match -> match.shots().size())
                .sum();
        Summary.Count count = Summary.Count.NONE;
        Diagnosis.Builder diagnosis = new Diagnosis.Builder();
        List<List<String>> checked = new ArrayList<>();
        for (Trace match : playtest.matches()) {
            TraceCheck check = new TraceCheck();
            for (Batch batch : OrderedResults.of(
                    Lists.partition(match.shots(), SHOTS_PER_BATCH), shots -> judge(match, shots, rule, printer))) {
                batch.asSeen().forEach(check::add);
                batch.asSeen().forEach(review -> diagnosis.add(match, review));
                batch.printing().run();
                count = count.plus(batch.count());
                progress.accept(count.shots() / total);
            }
            checked.add(check.warnings(match));
        }
        return new PlaytestReview(count, warnings(playtest, checked), Suppliers.memoize(diagnosis::build));
    }

    /** Joins what reading found with what the check of each match did, and says where a warning is not about them all. */
    public static List<String> warnings(Playtest playtest, List<List<String>> checked) {
        Map<String, List<Trace>> warned = new LinkedHashMap<>();
        for (int i = 0; i < checked.size(); i++) {
            for (String warning : checked.get(i)) {
                warned.computeIfAbsent(warning, key -> new ArrayList<>())
                        .add(playtest.matches().get(i));
            }
        }
        List<String> warnings = new ArrayList<>(playtest.warnings());
        warned.forEach((warning, matches) ->
                warnings.add(matches.size() == playtest.matches().size() ? warning : where(matches) + ": " + warning));
        return warnings;
    }

    private static String where(List<Trace> matches) {
        return "In " + matches.get(0).matchName()
                + (matches.size() == 1 ? "" : " and " + (matches.size() - 1) + " more");
    }

    private static Batch judge(Trace match, List<Shot> shots, Rule rule, Printer printer) {
        Summary.Count count = Summary.Count.NONE;
        List<Review> reviews = new ArrayList<>(shots.size());
        for (Shot shot : shots) {
            Review review = match.review(shot, rule);
            reviews.add(review);
            count = count.with(review);
        }
        List<Review> asSeen = rule == Rule.EXACT
                ? reviews
                : reviews.stream().map(review -> match.review(review.shot())).toList();
        return new Batch(count, asSeen, printer.prepare(match, reviews));
    }
}
