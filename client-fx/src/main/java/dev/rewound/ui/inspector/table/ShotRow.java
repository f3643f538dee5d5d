package dev.rewound.ui.inspector.table;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.ui.inspector.format.Readouts;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of the shot table. A number that the trace does not give is NaN, and a name is empty.
 *
 * @param index into the trace's shots
 * @param team the shooter's
 * @param seen what Rewound finds
 * @param outcome what the server decided, or Rewound where the server did not say
 * @param fields the game's own, for searching
 * @param flight the times of a projectile
 * @param bookmark the note that the trace itself has on it
 */
public record ShotRow(
        int index,
        String id,
        double timeMs,
        @Nullable String shooterId,
        String shooter,
        String team,
        String targetId,
        String target,
        String hitbox,
        Outcome seen,
        Outcome outcome,
        double pingMs,
        double rewindMs,
        boolean disputed,
        ShotKind kind,
        String weapon,
        String group,
        Map<String, String> fields,
        @Nullable Span flight,
        @Nullable String bookmark) {

    public static ShotRow of(Trace trace, int index) {
        Shot shot = trace.shots().get(index);
        Review review = trace.review(shot);
        Rule played = trace.header().rule();
        Review asPlayed = played == null || played == Rule.EXACT ? review : trace.review(shot, played);
        Verdict hit = review.anyHit();
        String target = ShotStudy.target(trace, review);
        return new ShotRow(
                index,
                shot.id(),
                requireNonNullElse(shot.timeMs(), Double.NaN),
                shot.shooter(),
                shot.shooter() == null ? "" : trace.name(shot.shooter()),
                Strings.nullToEmpty(Readouts.team(trace, shot.shooter())),
                requireNonNullElse(target, ""),
                target == null ? "" : trace.name(target),
                requireNonNullElse(hit.hitbox(), ""),
                review.verdict().outcome(),
                requireNonNullElse(review.server(), review.verdict()).outcome(),
                requireNonNullElse(shot.timing().pingMs(), Double.NaN),
                requireNonNullElse(asPlayed.rewindMs(), Double.NaN),
                review.disputed(),
                ShotKind.of(review),
                requireNonNullElse(shot.weapon(), ""),
                requireNonNullElse(shot.group(), ""),
                shot.text().fields().isEmpty()
                        ? Map.of()
                        : ImmutableMap.copyOf(
                                Maps.transformValues(shot.text().ownFields(), CharMatcher.is('"')::trimFrom)),
                shot.path().isEmpty()
                        ? null
                        : new Span(
                                shot.path().get(0).viewMs(),
                                shot.path().get(shot.path().size() - 1).viewMs()),
                shot.bookmark());
    }

    /** A hit that the shooter saw and the server did not give. */
    public boolean lost() {
        return disputed && seen == Outcome.HIT && outcome != Outcome.HIT;
    }

    String outcomeText() {
        return kind.toString();
    }
}
