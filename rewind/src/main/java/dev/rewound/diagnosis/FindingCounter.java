package dev.rewound.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.scene.SceneComparison;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each sampled shot to the first draft that explains it, and so turns drafts into findings. Used once. */
final class FindingCounter {
    private static final int CLEAREST = 3;
    private static final int MOST_RANKED = 200;

    private final ShotSample sample;
    private final List<Diagnosis.Explainer> explainers = new ArrayList<>();
    private List<ReviewedShot> unexplained;

    FindingCounter(ShotSample sample) {
        this.sample = sample;
        this.unexplained = sample.disputed().shots();
    }

    /** The sampled disputes that no draft so far explains. */
    List<ReviewedShot> unexplained() {
        return unexplained;
    }

    List<Diagnosis.Explainer> explainers() {
        return List.copyOf(explainers);
    }

    List<Finding> findings() {
        return explainers.stream().map(Diagnosis.Explainer::finding).toList();
    }

    /** Of the disputes that are unexplained so far. */
    SceneComparison sceneComparison() {
        return new SceneComparison(sample, unexplained, findings());
    }

    /** A draft that explains nothing is dropped. */
    void add(DraftFinding draft) {
        Map<Boolean, List<ReviewedShot>> split =
                unexplained.stream().collect(Collectors.partitioningBy(draft.explains()));
        List<ReviewedShot> disputes = requireNonNull(split.get(true));
        unexplained = requireNonNull(split.get(false));
        if (draft.cause() == Cause.NEVER_ARRIVED) {
            add(draft, sample.neverArrived().shots(), sample.disputedAndNeverArrived(), false, "");
        } else if (!disputes.isEmpty()) {
            String verb = draft.cause() == Cause.UNKNOWN ? "That is " : "That explains ";
            addShare(draft, disputes, sample.disputed(), verb, sample.allDisputed(), "dispute");
        } else if (draft.cause() == Cause.TRACE_INCOMPLETE) {
            Reservoir all = sample.unconfirmed();
            List<ReviewedShot> shots =
                    all.shots().stream().filter(draft.explains()).toList();
            addShare(draft, shots, all, "That is ", all.total(), "unconfirmed shot");
        }
    }

    private void addShare(
            DraftFinding draft, List<ReviewedShot> shots, Reservoir from, String verb, int all, String noun) {
        int count = (int) Math.round(shots.size() * from.weight());
        boolean estimated = from.weight() > 1;
        String share = count == all && !estimated
                ? (all == 1 ? "the one " + noun : "all " + Words.count(all, noun))
                : (estimated ? "about " : "") + Words.number(count) + " of " + Words.count(all, noun);
        String sampled = estimated
                ? ", going by a sample of " + Words.number(from.shots().size())
                : "";
        add(draft, shots, count, estimated, verb + share + sampled + ".");
    }

    private void add(DraftFinding draft, List<ReviewedShot> shots, int count, boolean estimated, String counted) {
        if (shots.isEmpty()) {
            return;
        }
        List<ReviewedShot> clearest = Reservoir.spread(shots, MOST_RANKED).stream()
                .map(shot -> Map.entry(shot, -draft.clarity().applyAsDouble(shot)))
                .sorted(Map.Entry.comparingByValue())
                .limit(CLEAREST)
                .map(Map.Entry::getKey)
                .toList();
        Finding finding = new Finding(
                draft.cause(),
                onTraceClock(draft.only(), shots.get(0).trace()),
                draft.sizes(),
                count,
                estimated,
                draft.statement(),
                Phrases.paragraph(counted, draft.support()),
                draft.doubt(),
                draft.advice(),
                clearest);
        explainers.add(new Diagnosis.Explainer(finding, draft.explains()));
    }

    /** Several matches have no common clock, so their times stay counted from each one's start. */
    private @Nullable Limit onTraceClock(@Nullable Limit limit, Trace match) {
        if (limit == null || !limit.kind().isTime()) {
            return limit;
        }
        boolean alone =
                sample.arrived().allMatch(shot -> shot.trace().matchName().equals(match.matchName()));
        return Limit.at(
                limit.kind(), Math.rint(limit.timeMs() + (alone ? match.span().fromMs() : 0)));
    }
}
