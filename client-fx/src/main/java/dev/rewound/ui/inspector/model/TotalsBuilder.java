package dev.rewound.ui.inspector.model;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.parallel.OrderedResults;
import dev.rewound.report.Breakdown;
import dev.rewound.report.PlaytestReview;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.analysis.RuleScore;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.check.TraceCheck;
import dev.rewound.trace.record.Shot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the shots of some matches. Those of one growing Rewound match are gone through once. For one worker at a time. */
final class TotalsBuilder {
    private static final int SHOTS_PER_TASK = 1024;

    private record Batch(List<Review> reviews, List<RuleScore> rules) {}

    private record ShotName(int match, @Nullable String shooter, String id) {
        static ShotName of(int match, Shot shot) {
            return new ShotName(match, shot.shooter(), shot.id());
        }
    }

    private final Summary.Builder summary = new Summary.Builder();
    private final Breakdown.Builder breakdown = new Breakdown.Builder();
    private final Diagnosis.Builder diagnosis = new Diagnosis.Builder();

    /** The indexes of the shots that a finding may point to. */
    private final Map<ShotName, Integer> doubtful = new HashMap<>();

    private List<RuleScore> rules = RuleScore.of(new TraceBuilder().build(), List.of());
    private List<Trace> added = List.of();

    /** This one if it can go on to these matches, or else a new one. */
    TotalsBuilder continuing(List<Trace> matches) {
        return added.size() == 1 && matches.size() == 1 && JudgedShots.verdictsHold(added.get(0), matches.get(0))
                ? this
                : new TotalsBuilder();
    }

    TraceTotals add(List<Trace> matches) {
        int known = added.isEmpty() ? 0 : added.get(0).shots().size();
        added = matches;
        List<List<String>> checked = new ArrayList<>();
        List<Summary.Count> counts = new ArrayList<>();
        for (int index = 0; index < matches.size(); index++) {
            Trace match = matches.get(index);
            TraceCheck check = new TraceCheck();
            counts.add(addMatch(index, known, check));
            // Rewound's own matches are whole by construction, and a player's own shots are only a part of one.
            checked.add(match.ownMatch() ? List.of() : check.warnings(match));
        }
        return new TraceTotals(
                matches,
                summary.build(),
                breakdown.build(),
                matches.size() > 1 ? counts : List.of(),
                rules,
                PlaytestReview.warnings(new Playtest(matches, 0), checked));
    }

    private Summary.Count addMatch(int index, int firstShot, TraceCheck check) {
        Trace match = added.get(index);
        Summary.Count count = Summary.Count.NONE;
        int shot = firstShot;
        List<Shot> shots = match.shots().subList(firstShot, match.shots().size());
        for (Batch batch : OrderedResults.of(Lists.partition(shots, SHOTS_PER_TASK), some -> judge(match, some))) {
            rules = Streams.zip(rules.stream(), batch.rules().stream(), RuleScore::plus)
                    .toList();
            for (Review review : batch.reviews()) {
                count = count.with(review);
                summary.add(review);
                breakdown.add(match, review);
                diagnosis.add(match, review);
                check.add(review);
                if (Diagnosis.needsCause(review)) {
                    doubtful.put(ShotName.of(index, review.shot()), shot);
                }
                shot++;
            }
        }
        return count;
    }

    private static Batch judge(Trace match, List<Shot> shots) {
        List<Review> reviews = shots.stream().map(match::review).toList();
        return new Batch(reviews, RuleScore.of(match, reviews));
    }

    /** Takes up to a few seconds. */
    LocatedFindings diagnose() {
        Diagnosis found = diagnosis.build();
        return new LocatedFindings(
                found,
                found.findings().stream()
                        .map(finding -> new LocatedFindings.Located(
                                finding,
                                finding.clearest().stream()
                                        .flatMap(this::locate)
                                        .toList()))
                        .toList());
    }

    /** A sampled shot of a growing match belongs to an earlier state of it, which is in no list. */
    private Stream<LocatedFindings.ShotPlace> locate(ReviewedShot sampled) {
        int match = Math.max(0, added.indexOf(sampled.trace()));
        Shot shot = sampled.review().shot();
        return Stream.ofNullable(doubtful.get(ShotName.of(match, shot)))
                .map(index -> new LocatedFindings.ShotPlace(match, index, shot.id()));
    }
}
