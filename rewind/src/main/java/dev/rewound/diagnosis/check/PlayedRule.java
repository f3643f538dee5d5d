package dev.rewound.diagnosis.check;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.util.List;

/** A match of Rewound's own that was played by a rule which guesses what the shooter saw. */
public final class PlayedRule {
    private PlayedRule() {}

    /** One for each such rule. */
    public static List<DraftFinding> find(ShotSample sample) {
        return sample.disputed().shots().stream()
                .map(shot -> shot.trace().header().rule())
                .filter(rule -> rule != null && rule != Rule.EXACT)
                .distinct()
                .map(PlayedRule::draft)
                .toList();
    }

    private static DraftFinding draft(Rule rule) {
        return new DraftFinding(
                Cause.REWIND_AMOUNT,
                null,
                List.of(),
                "The match was played by the rule " + rule.label() + ", which "
                        + (rule == Rule.NONE ? "does not rewind." : "guesses what the shooter saw."),
                "",
                "",
                "Play by the rule exact to lose no hit.",
                shot -> explains(rule, shot.trace(), shot.review()),
                shot -> shot.review().verdict().actor() != null ? 1 : 0);
    }

    private static boolean explains(Rule rule, Trace trace, Review review) {
        Verdict server = review.server();
        return trace.header().rule() == rule
                && review.disputed()
                && server != null
                && server.outcome() != Outcome.REJECTED
                && !Review.differ(server, trace.review(review.shot(), rule).verdict());
    }
}
