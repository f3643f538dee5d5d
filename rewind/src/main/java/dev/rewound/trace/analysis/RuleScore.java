package dev.rewound.trace.analysis;

import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.Trace;
import java.util.Arrays;
import java.util.List;

/**
 * What a rule makes of shots, against what their shooters saw.
 *
 * @param lost hits that it takes away
 * @param given misses that it turns into hits
 * @param moved hits that it puts on another hitbox or actor
 */
public record RuleScore(Rule rule, int hits, int lost, int given, int moved) {
    /** One score for each rule, in the order of {@link Rule#values}, from any of a trace's reviews by {@code exact}. */
    public static List<RuleScore> of(Trace trace, List<Review> asSeen) {
        RuleScore[] scores = Arrays.stream(Rule.values()).map(RuleScore::empty).toArray(RuleScore[]::new);
        for (Review review : asSeen) {
            Reviewer reviewer = new Reviewer(trace, review.shot());
            Verdict seen = review.verdict();
            for (int i = 0; i < scores.length && seen.outcome() != Outcome.UNJUDGED; i++) {
                Verdict ruled = scores[i].rule == Rule.EXACT
                        ? seen
                        : reviewer.review(scores[i].rule).verdict();
                scores[i] = scores[i].with(seen, ruled.outcome() == Outcome.UNJUDGED ? seen : ruled);
            }
        }
        return List.of(scores);
    }

    static RuleScore empty(Rule rule) {
        return new RuleScore(rule, 0, 0, 0, 0);
    }

    RuleScore with(Verdict seen, Verdict ruled) {
        boolean sawHit = seen.actor() != null;
        boolean hit = ruled.actor() != null;
        return new RuleScore(
                rule,
                hits + (hit ? 1 : 0),
                lost + (sawHit && !hit ? 1 : 0),
                given + (hit && !sawHit ? 1 : 0),
                moved + (hit && sawHit && Review.differ(seen, ruled) ? 1 : 0));
    }

    /** The score of two sets of shots together, for a trace that grows. */
    public RuleScore plus(RuleScore more) {
        return new RuleScore(rule, hits + more.hits, lost + more.lost, given + more.given, moved + more.moved);
    }

    public int changed() {
        return lost + given + moved;
    }
}
