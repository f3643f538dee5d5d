package dev.rewound.ui.inspector.model;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.Summary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a whole trace adds up to: its tallies, its score under each rule and the cause of its disputes. */
public record TraceTotals(Trace trace, Summary summary, List<RuleScore> rules, Diagnosis diagnosis) {
    public RuleScore score(Rule rule) {
        return rules.stream().filter(score -> score.rule() == rule).findAny().orElseThrow();
    }

    /** Goes through each shot of a growing match once. For one worker at a time. */
    static final class Tally {
        private static final int SHOTS_PER_TASK = 1024;

        private Summary.Builder summary = new Summary.Builder();
        private Diagnosis.Builder diagnosis = new Diagnosis.Builder();
        private @Nullable TraceTotals last;

        TraceTotals of(Trace trace) {
            TraceTotals earlier = last != null && JudgedShots.verdictsHold(last.trace, trace) ? last : null;
            if (earlier == null) {
                summary = new Summary.Builder();
                diagnosis = new Diagnosis.Builder();
            }
            List<Shot> fresh = trace.shots()
                    .subList(
                            earlier == null ? 0 : earlier.trace.shots().size(),
                            trace.shots().size());
            for (Shot shot : fresh) {
                Review review = trace.review(shot);
                summary.add(review);
                diagnosis.add(trace, review);
            }
            List<RuleScore> rules = Lists.partition(fresh, SHOTS_PER_TASK).parallelStream()
                    .map(shots -> RuleScore.of(trace, shots))
                    .reduce(RuleScore.of(trace, List.of()), Tally::plus);
            if (earlier != null) {
                rules = plus(earlier.rules, rules);
            }
            last = new TraceTotals(trace, summary.build(), rules, diagnosis.build());
            return last;
        }

        private static List<RuleScore> plus(List<RuleScore> some, List<RuleScore> more) {
            return Streams.zip(some.stream(), more.stream(), RuleScore::plus).toList();
        }
    }
}
