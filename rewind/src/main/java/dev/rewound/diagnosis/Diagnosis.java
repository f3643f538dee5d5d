package dev.rewound.diagnosis;

import com.google.common.base.Ascii;
import dev.rewound.diagnosis.check.NeverArrived;
import dev.rewound.diagnosis.check.PassedActors;
import dev.rewound.diagnosis.check.PassedObstacles;
import dev.rewound.diagnosis.check.PlayedRule;
import dev.rewound.diagnosis.check.Refused;
import dev.rewound.diagnosis.check.RefusedAsTooOld;
import dev.rewound.diagnosis.check.SceneNotTested;
import dev.rewound.diagnosis.check.TraceIncomplete;
import dev.rewound.diagnosis.check.Unexplained;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.diagnosis.scene.MotionSymptoms;
import dev.rewound.diagnosis.scene.ShapeSymptoms;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The causes of a playtest's disputed and unconfirmed shots. Immutable, and safe on any thread. */
public final class Diagnosis {
    /** The diagnosis of no shots. */
    public static final Diagnosis NONE = new Builder().build();

    /** A finding with the test for its shots. A shot belongs to the first one that explains it. */
    record Explainer(Finding finding, Predicate<ReviewedShot> explains) {}

    private final List<Explainer> explainers;
    private final GameModel server;
    private final GameModel client;
    private final Coverage coverage;

    /** Takes out of a shot's way what the playtest's shots were seen to pass through. */
    private final UnaryOperator<ReviewedShot> asFitted;

    private Diagnosis(
            List<Explainer> explainers,
            GameModel server,
            GameModel client,
            Coverage coverage,
            UnaryOperator<ReviewedShot> asFitted) {
        this.asFitted = asFitted;
        this.explainers = explainers;
        this.server = server;
        this.client = client;
        this.coverage = coverage;
    }

    /** In order of the disputes that they explain. Empty if no shot is disputed, unconfirmed or lost. */
    public List<Finding> findings() {
        return explainers.stream()
                .map(Explainer::finding)
                .sorted(Comparator.<Finding, Boolean>comparing(finding -> finding.cause() == Cause.TRACE_INCOMPLETE)
                        .thenComparingInt(finding -> -finding.explains()))
                .toList();
    }

    /** Whether a shot is of a kind that a finding can explain. */
    public static boolean needsCause(Review review) {
        return review.disputed() || review.unconfirmed() || review.neverArrived();
    }

    /** The finding that accounts for any shot of the playtest, as reviewed by the rule {@code exact}, or null. */
    public @Nullable Finding findingFor(Trace match, Review review) {
        if (!needsCause(review)) {
            return null;
        }
        ReviewedShot shot = asFitted.apply(new ReviewedShot(match, review));
        return explainers.stream()
                .filter(explainer -> explainer.explains.test(shot))
                .map(Explainer::finding)
                .findFirst()
                .orElse(null);
    }

    /** The study of a shot. Where the server logged no scene, it has that of the fitted model, and it names the cause. */
    public ShotStudy study(Trace match, Shot shot) {
        Review review = match.review(shot);
        Finding finding = findingFor(match, review);
        ShotSetup setup = server.hypotheses().isEmpty() || match.ownMatch() || shot.rewound() != null
                ? null
                : ShotSetup.of(new ReviewedShot(match, review), Side.SERVER, client);
        return new ShotStudy(
                match,
                shot,
                new ShotStudy.Diagnosed(
                        setup == null ? null : server.scene(setup),
                        setup == null ? null : server.moment(setup),
                        finding == null || !finding.cause().named()
                                ? ""
                                : "Cause: " + Ascii.toLowerCase(finding.cause().title()) + "."));
    }

    /** What to say where there are no findings. */
    public String withoutFindings() {
        return compared() == 0 ? "No shot could be compared, so there is nothing to diagnose." : "No shot is disputed.";
    }

    /** How many shots were compared. */
    public int compared() {
        return coverage.compared();
    }

    public int disputed() {
        return coverage.disputed();
    }

    /** About how many of these shots lie within a finding's limit and were logged as fully as its own. It may be another playtest's. */
    public double shotsThatCouldShow(Finding finding) {
        return coverage.shotsThatCouldShow(finding);
    }

    /** Takes reviews by the rule {@code exact} and keeps a bounded sample. It belongs to one thread, and may build more than once. */
    public static final class Builder {
        private final ShotSample logged = new ShotSample();

        public void add(Trace match, Review review) {
            logged.add(match, review);
        }

        /**
         * Takes up to a few seconds, however many shots there are.
         *
         * @throws CancellationException if the thread is interrupted
         */
        public Diagnosis build() {
            PassedActors actors = new PassedActors(logged);
            boolean obstacles = PassedObstacles.shownBy(logged);
            UnaryOperator<ReviewedShot> asFitted =
                    shot -> actors.removedFrom(obstacles ? PassedObstacles.removedFrom(shot) : shot);
            ShotSample sample = logged.map(asFitted);
            FindingCounter counter = new FindingCounter(sample);
            NeverArrived.find(sample).ifPresent(counter::add);
            PlayedRule.find(sample).forEach(counter::add);
            RefusedAsTooOld.find(sample).ifPresent(counter::add);
            SceneNotTested.find(sample).ifPresent(counter::add);
            SideModel client = SideModel.ofClients(sample);
            SideModel server = SideModel.ofServer(sample, client);

            new ModelFindings(sample, server).drafts(client).forEach(counter::add);
            // Two scenes show a difference in shape directly, where the clients' model could only infer it.
            ShapeSymptoms.find(counter.sceneComparison()).forEach(counter::add);
            Set<Cause> named = counter.findings().stream().map(Finding::cause).collect(Collectors.toSet());
            new ModelFindings(sample, client)
                    .drafts(server).stream()
                            .filter(draft -> !named.contains(draft.cause()))
                            .forEach(counter::add);
            MotionSymptoms.find(counter.sceneComparison()).forEach(counter::add);
            TraceIncomplete.find(logged, actors, server.sharedCause(client), shot -> server.accountsFor(shot, client))
                    .ifPresent(counter::add);
            Refused.find(counter.unexplained()).ifPresent(counter::add);
            Unexplained.find(counter.unexplained()).ifPresent(counter::add);
            return new Diagnosis(counter.explainers(), server.model, client.model, Coverage.of(sample), asFitted);
        }
    }
}
