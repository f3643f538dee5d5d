package dev.rewound.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.fit.FittedFault;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.trace.Review;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the faults of one side's model into findings. */
final class ModelFindings {
    /** A fault's numbers are rounded, and so is a log, so it explains a result that it misses by less than this. */
    private static final double ROUNDING_METRES = 0.004;

    private static final int MOST_MEASURED = 60;

    private final SideModel fitted;
    private final List<ShotSetup> shots;
    private final Side side;
    private final GameModel model;
    private final int allAgreed;

    ModelFindings(ShotSample sample, SideModel fitted) {
        this.fitted = fitted;
        this.shots = fitted.shots;
        this.side = fitted.side;
        this.model = fitted.model;
        this.allAgreed = sample.agreed().total();
    }

    List<DraftFinding> drafts(SideModel other) {
        return fitted.faults.stream()
                .filter(fault -> !fitted.ofTrace(fault, other))
                .map(fault -> restsOnGuess(fault) ? ofMissingView(fault) : draft(fault))
                .toList();
    }

    private boolean serverOnly() {
        return shots.stream().allMatch(shot -> shot.review().client() == null);
    }

    /** Without a view time or a client's result, only a server that does not rewind at all is surely wrong. */
    private boolean restsOnGuess(FittedFault fault) {
        Hypothesis hypothesis = fault.hypothesis();

        return hypothesis.cause().ofTime() && !hypothesis.fault().neverRewinds() && fitted.guessedView && serverOnly();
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
                        + fault.sizes().stream().map(Size::rangeWords).collect(Collectors.joining("; ")) + ".";
        Optional<Size> effect = effect(hypothesis, fault.sizes());
        // The finding outlives the fit, so its functions hold only what is immutable.
        GameModel whole = model;
        GameModel client = fitted.client;
        Side of = side;
        return new DraftFinding(
                hypothesis.cause(),
                hypothesis.limit(),
                Stream.concat(fault.sizes().stream(), effect.stream()).toList(),
                Phrases.paragraph(
                        words(hypothesis) + ".",
                        ranges,
                        effect.map(ModelFindings::effectWords).orElse("")),
                agreements(),
                Phrases.paragraph(doubt(fault), missingFields(hypothesis.cause())),
                hypothesis.cause().advice(),
                shot -> explains(whole, hypothesis, ShotSetup.of(shot, of, client)),
                shot -> clarity(whole, hypothesis, requireNonNull(ShotSetup.of(shot, of, client))));
    }

    /** The typical error that a fault causes in its shots. Empty if the fault's own numbers already say it. */
    private Optional<Size> effect(Hypothesis hypothesis, List<Size> sizes) {
        boolean timed = hypothesis.cause().ofTime();
        boolean stated =
                timed ? hypothesis.fault().stage() == 1 || (side == Side.CLIENT && !sizes.isEmpty()) : !sizes.isEmpty();
        if (stated || hypothesis.cause() == Cause.STALE_LIFE) {
            return Optional.empty();
        }
        GameModel without = model.without(hypothesis);
        List<ShotSetup> explained =
                shots.stream().filter(shot -> explains(model, hypothesis, shot)).toList();
        double[] amounts = Reservoir.spread(explained, MOST_MEASURED).stream()
                .mapToDouble(shot -> timed
                        ? model.moment(shot).timeMs() - without.moment(shot).timeMs()
                        : model.displacement(without, shot))
                .filter(Double::isFinite)
                .toArray();
        if (amounts.length == 0) {
            return Optional.empty();
        }
        Size signed = Size.typical("tooLittle", Unit.MS, amounts);
        boolean oneWay = hypothesis.cause() == Cause.REWIND_AMOUNT && signed.low() * signed.high() > 0;
        double[] unsigned = Arrays.stream(amounts).map(Math::abs).toArray();
        return Optional.of(oneWay ? signed : Size.typical("difference", timed ? Unit.MS : Unit.METRES, unsigned));
    }

    private static String effectWords(Size size) {
        String way = !size.name().equals("tooLittle") ? " off" : size.value() > 0 ? " too little" : " too much";
        return "In the disputed shots it is typically " + size.unit().words(size.value()) + way
                + (size.isNarrow() ? "." : " (" + size.rangeWords() + ").");
    }

    private String missingFields(Cause cause) {
        if (serverOnly() && !cause.ofTime()) {
            return "The trace has no client results, so it may be the trace that differs from the game, as when it leaves out a shot's radius. To tell, log claimed on the client.";
        }
        return fitted.guessedView && cause.ofTime()
                ? "The shots have no viewMs, so Rewound worked out what time the shooters drew. Log viewMs and pingMs for exact figures."
                : "";
    }

    private String words(Hypothesis hypothesis) {
        return hypothesis.describe(side, Phrases.scope(shots.get(0).trace(), hypothesis.limit()));
    }

    private static boolean explains(GameModel model, Hypothesis hypothesis, @Nullable ShotSetup shot) {
        if (shot == null || !shot.review().disputed() || !hypothesis.appliesTo(shot)) {
            return false;
        }
        return nearlyReproduces(model, shot)
                && !GameModel.CORRECT.reproduces(shot)
                && (model.hypotheses().size() == 1
                        || !model.without(hypothesis).reproduces(shot)
                        || GameModel.CORRECT.with(hypothesis).reproduces(shot));
    }

    private static boolean nearlyReproduces(GameModel model, ShotSetup shot) {
        if (model.reproduces(shot)) {
            return true;
        }
        Margin margin = new Margin();
        return margin.of(shot, model) > -ROUNDING_METRES && margin.of(shot, GameModel.CORRECT) < -2 * ROUNDING_METRES;
    }

    /** A clear shot is far from its result without the fault, and well inside it with the fault. A lost hit is best. */
    private static double clarity(GameModel model, Hypothesis hypothesis, ShotSetup shot) {
        Margin margin = new Margin();
        boolean lostHit = shot.result().actor() == null;
        return Math.min(0.12, -margin.of(shot, model.without(hypothesis)))
                + Math.min(0.1, margin.of(shot, model))
                + (lostHit ? 0.05 : 0);
    }

    private String agreements() {
        List<ShotSetup> agreed = shots.stream()
                .filter(shot -> shot.review().status() == Review.Status.AGREED)
                .toList();
        long kept = agreed.stream().filter(shot -> model.reproduces(shot)).count();
        return agreed.isEmpty()
                ? ""
                : "It keeps " + (kept == agreed.size() ? "all " : Words.number(kept) + " of ")
                        + Words.count(agreed.size(), "agreement")
                        + (agreed.size() < allAgreed ? " tested, out of " + Words.number(allAgreed) : "")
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
