package dev.rewound.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.fault.Faults;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.fit.FittedFault;
import dev.rewound.diagnosis.fit.ModelSearch;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.trace.Review;
import dev.rewound.trace.Side;
import dev.rewound.trace.analysis.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fits a model of one side to the poses, and words its faults as findings. */
final class ModelFindings {
    private static final int MOST_DISPUTED = 200;
    private static final int MOST_SHOTS = 500;

    private final ShotSample sample;
    private final Side side;
    private final List<ShotSetup> shots;
    private final List<FittedFault> faults;
    private final GameModel model;

    ModelFindings(ShotSample sample, Side side) {
        this.sample = sample;
        this.side = side;
        List<ReviewedShot> disputed = usable(sample.disputed());
        List<ReviewedShot> agreed = usable(sample.agreed());
        List<ReviewedShot> unconfirmed = usable(sample.unconfirmed());
        int others = agreed.size() + unconfirmed.size();
        int disputedTaken = Math.min(disputed.size(), Math.max(MOST_DISPUTED, MOST_SHOTS - others));
        // Agreed and unconfirmed shots keep their proportion, which tells a fault of the trace from one of the game.
        double allOthers = agreed.size() * sample.agreed().weight()
                + unconfirmed.size() * sample.unconfirmed().weight();
        double share = Math.min(1, (MOST_SHOTS - disputedTaken) / Math.max(1, allOthers));
        this.shots = Stream.of(
                        Reservoir.spread(disputed, disputedTaken),
                        Reservoir.spread(unconfirmed, (int) Math.ceil(
                                unconfirmed.size() * sample.unconfirmed().weight() * share)),
                        Reservoir.spread(agreed, (int)
                                Math.ceil(agreed.size() * sample.agreed().weight() * share)))
                .flatMap(List::stream)
                .map(shot -> ShotSetup.of(shot, side))
                .filter(Objects::nonNull)
                .toList();
        double disputedShare = disputedTaken == 0
                ? share
                : disputedTaken / (disputed.size() * sample.disputed().weight());
        boolean worthFitting =
                disputed.size() + (side == Side.SERVER ? unconfirmed.size() : 0) >= ModelSearch.FEWEST_SHOTS;
        this.faults = worthFitting && !shots.isEmpty()
                ? new ModelSearch(shots, Faults.of(side), disputedShare / share).run()
                : List.of();
        GameModel fitted = GameModel.CORRECT;
        for (FittedFault fault : faults) {
            fitted = fitted.with(fault.hypothesis());
        }
        this.model = fitted;
    }

    /** A match of Rewound's own says how its server rewound, so there is nothing to fit. */
    private static List<ReviewedShot> usable(Reservoir kind) {
        return kind.shots().stream()
                .filter(shot -> !shot.trace().ownMatch()
                        && shot.trace().canRewind(shot.review().shot()))
                .toList();
    }

    GameModel model() {
        return model;
    }

    List<DraftFinding> drafts() {
        List<DraftFinding> drafts = new ArrayList<>();
        for (FittedFault fault : faults) {
            if (!fault.shared()) {
                drafts.add(guessedView(fault) ? ofMissingView(fault) : draft(fault));
            }
        }
        return drafts;
    }

    /** The cause of the first fault that both sides have, so that it is the trace which is off. Null if there is none. */
    @Nullable
    Cause sharedCause() {
        return faults.stream()
                .filter(FittedFault::shared)
                .map(fault -> fault.hypothesis().cause())
                .findFirst()
                .orElse(null);
    }

    /** Without a view time or a client's result, only a server that does not rewind at all is surely wrong. */
    private boolean guessedView(FittedFault fault) {
        Hypothesis hypothesis = fault.hypothesis();
        boolean noRewind = hypothesis.fault().pingShare() == 0 && fault.sizes().isEmpty();
        return (hypothesis.cause() == Cause.REWIND_AMOUNT || hypothesis.cause() == Cause.WHOLE_TICKS)
                && !noRewind
                && shots.stream()
                        .allMatch(shot ->
                                shot.times().view() == null && shot.review().client() == null);
    }

    private DraftFinding ofMissingView(FittedFault fault) {
        DraftFinding plain = draft(fault);
        return new DraftFinding(
                Cause.TRACE_INCOMPLETE,
                null,
                List.of(),
                "The shots have no viewMs and no client results, so Rewound guessed what the shooters saw from their pings,"
                        + " and the server rewinds otherwise.",
                "Held against that guess: " + plain.statement(),
                "The server may be right.",
                "Log viewMs or claimed with each shot.",
                plain.explains(),
                plain.clarity());
    }

    private DraftFinding draft(FittedFault fault) {
        Hypothesis hypothesis = fault.hypothesis();
        String ranges = fault.sizes().isEmpty()
                ? ""
                : "The shots fit "
                        + fault.sizes().stream().map(Size::rangeWords).collect(Collectors.joining(", and ")) + ".";
        GameModel whole = model;
        Side of = side;
        return new DraftFinding(
                hypothesis.cause(),
                hypothesis.limit(),
                fault.sizes(),
                Phrases.paragraph(words(hypothesis) + ".", ranges),
                agreements(),
                doubt(fault),
                hypothesis.cause().advice(),
                shot -> explains(whole, hypothesis, ShotSetup.of(shot, of)),
                shot -> clarity(whole, hypothesis, requireNonNull(ShotSetup.of(shot, of))));
    }

    private String words(Hypothesis hypothesis) {
        return hypothesis.describe(side, Phrases.scope(shots.get(0).trace(), hypothesis.limit()));
    }

    private static boolean explains(GameModel model, Hypothesis hypothesis, @Nullable ShotSetup shot) {
        if (shot == null || !shot.review().disputed() || !hypothesis.appliesTo(shot)) {
            return false;
        }
        return shot.reproducedBy(model)
                && !shot.reproducedBy(GameModel.CORRECT)
                && (model.hypotheses().size() == 1
                        || !shot.reproducedBy(model.without(hypothesis))
                        || shot.reproducedBy(GameModel.CORRECT.with(hypothesis)));
    }

    /** A clear shot is far from its result without the fault, and well inside it with the fault. A lost hit is best. */
    private static double clarity(GameModel model, Hypothesis hypothesis, ShotSetup shot) {
        Margin margin = new Margin();
        boolean lostHit = shot.result().actor() == null;
        return Math.min(0.12, -margin.of(shot, model.without(hypothesis)))
                + Math.min(0.1, margin.of(shot, model))
                + (lostHit ? 0.02 : 0);
    }

    private String agreements() {
        List<ShotSetup> agreed = shots.stream()
                .filter(shot -> shot.review().status() == Review.Status.AGREED)
                .toList();
        long kept = agreed.stream().filter(shot -> shot.reproducedBy(model)).count();
        return agreed.isEmpty()
                ? ""
                : "It keeps " + (kept == agreed.size() ? "all " : Words.number(kept) + " of ")
                        + Words.count(agreed.size(), "agreement")
                        + (agreed.size() < sample.agreed().total()
                                ? " tested, out of "
                                        + Words.number(sample.agreed().total())
                                : "")
                        + ".";
    }

    private String doubt(FittedFault fault) {
        Limit limit = fault.hypothesis().limit();
        String untested = limit == null || fault.untested().isEmpty()
                ? ""
                : "No shot shows whether it also holds"
                        + Phrases.scope(shots.get(0).trace(), Limit.of(limit.kind(), fault.untested())) + ".";
        if (fault.rivals().isEmpty()) {
            return untested;
        }
        String rivals = fault.rivals().stream()
                .map(rival -> "t" + words(rival).substring(1))
                .collect(Collectors.joining("; or that "));
        return Phrases.paragraph(
                "These shots do not rule out that " + rivals + ".",
                toTell(fault.hypothesis(), fault.rivals().get(0)),
                untested);
    }

    private String toTell(Hypothesis named, Hypothesis rival) {
        if (named.cause() != rival.cause()) {
            return "To tell, log the scene that the "
                    + (side == Side.SERVER ? "server tested, as rewound." : "client drew, as seen.");
        }
        if (named.fault().pingShare() != rival.fault().pingShare()) {
            return "To tell, play with pings that differ widely, and shoot at running targets.";
        }
        return Objects.equals(named.limit(), rival.limit())
                ? "To tell, log more shots at the edges of moving targets."
                : "To tell, have every player use every weapon on every target, early and late in a match.";
    }
}
