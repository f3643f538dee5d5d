package dev.rewound.diagnosis.check;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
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
                shot -> explains(rule, shot),
                shot -> shot.review().verdict().actor() != null ? 1 : 0);
    }

    private static boolean explains(Rule rule, ReviewedShot shot) {
        Verdict server = shot.review().server();
        return shot.trace().header().rule() == rule
                && shot.review().disputed()
                && server != null
                && !shot.refused()
                && !Review.differ(server, shot.trace().review(shot.shot(), rule).verdict());
    }
}
