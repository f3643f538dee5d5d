package dev.rewound.report;

import com.google.common.base.Suppliers;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.check.TraceCheck;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The outcome of judging every shot of a playtest.
 *
 * @param warnings sentences about the traces themselves: what reading them found, and then what judging did
 * @param diagnosis takes up to a few seconds when it is first asked for
 */
public record PlaytestReview(Summary.Count count, List<String> warnings, Supplier<Diagnosis> diagnosis) {
    private static final int SHOTS_PER_BATCH = 1024;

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
            ForkJoinTask<List<Review>> next = startBatch(match, rule, 0);
            for (int i = 0; i < match.shots().size(); i += SHOTS_PER_BATCH) {
                List<Review> reviews = next.join();
                // The other cores judge on while this one prints.
                next = startBatch(match, rule, i + SHOTS_PER_BATCH);
                for (Review review : reviews) {
                    count = count.with(review);
                    Review asSeen = rule == Rule.EXACT ? review : match.review(review.shot());
                    check.add(asSeen);
                    diagnosis.add(match, asSeen);
                }
                printer.add(match, reviews);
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

    private static ForkJoinTask<List<Review>> startBatch(Trace match, Rule rule, int first) {
        List<Shot> shots = match.shots();
        return ForkJoinTask.adapt(() -> IntStream.range(first, Math.min(shots.size(), first + SHOTS_PER_BATCH))
                        .parallel()
                        .mapToObj(index -> match.review(shots.get(index), rule))
                        .toList())
                .fork();
    }
}
