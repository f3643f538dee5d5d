package dev.rewound.ui.inspector.model;

import dev.rewound.report.Breakdown;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.Summary;
import java.util.List;

/**
 * What all the matches of a source add up to.
 *
 * @param byMatch in the order of the matches
 * @param warnings what is wrong with the traces themselves
 */
public record TraceTotals(
        List<Trace> matches,
        Summary summary,
        Breakdown breakdown,
        List<Summary.Count> byMatch,
        List<RuleScore> rules,
        List<String> warnings) {
    public RuleScore score(Rule rule) {
        return rules.stream().filter(score -> score.rule() == rule).findAny().orElseThrow();
    }

    public boolean hasPoses() {
        return matches.stream().anyMatch(Trace::hasPoses);
    }

    /** An actor's name in the first match that has one for it. */
    public String name(String actor) {
        return matches.stream()
                .filter(match -> match.track(actor) != null)
                .findFirst()
                .map(match -> match.name(actor))
                .orElse(actor);
    }
}
