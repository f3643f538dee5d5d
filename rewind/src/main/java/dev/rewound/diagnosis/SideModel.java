package dev.rewound.diagnosis;

import com.google.common.primitives.Ints;
import dev.rewound.diagnosis.fault.Faults;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.fit.FittedFault;
import dev.rewound.diagnosis.fit.ModelSearch;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Margin;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.trace.record.Side;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side's model, fitted to the poses. Its shots belong to the thread that made it. */
final class SideModel {

    private static final int MOST_SHOTS = 450;
    private static final int FEWEST_TAKEN = 60;
    private static final int PROBES = 12;
    private static final long MOST_WORK_PER_PASS = 20_000;

    /** Where the view time is guessed, a fault that explains fewer disputes than this may come from a wrong guess. */
    private static final int FEWEST_ON_A_GUESS = 12;

    final Side side;
    final GameModel client;
    final List<ShotSetup> shots;
    final List<FittedFault> faults;
    final GameModel model;

    /** Whether the shots do not say what time their shooters drew. */
    final boolean guessedView;

    /** How much of the search's allowance it used. */
    private final long work;

    static SideModel ofClients(ShotSample sample) {
        return new SideModel(sample, Side.CLIENT, GameModel.CORRECT, ModelSearch.MOST_WORK / 2);
    }

    /** Takes the clients' model, with which it corrects a guessed view. */
    static SideModel ofServer(ShotSample sample, SideModel clients) {
        return new SideModel(
                sample,
                Side.SERVER,
                clients.model,
                ModelSearch.MOST_WORK - Math.min(clients.work, ModelSearch.MOST_WORK / 2));
    }

    private SideModel(ShotSample sample, Side side, GameModel client, long mostWork) {
        this.side = side;
        this.client = client;
        this.guessedView =
                sample.arrived().mapToInt(shot -> lacksView(shot) ? 1 : -1).sum() > 0;
        List<ReviewedShot> disputed = usable(sample.disputed());
        List<ReviewedShot> agreed = usable(sample.agreed());
        List<ReviewedShot> unconfirmed = usable(sample.unconfirmed());
        boolean worthFitting = disputed.size() + (side == Side.SERVER && !guessedView ? unconfirmed.size() : 0)
                >= ModelSearch.FEWEST_SHOTS;
        int most = worthFitting ? affordable(disputed.isEmpty() ? unconfirmed : disputed) : 0;
        int disputedTaken =
                Math.min(disputed.size(), Math.max(most * 2 / 5, most - agreed.size() - unconfirmed.size()));
        // Agreed and unconfirmed shots keep their proportion, which tells a fault of the trace from one of the game.
        double allAgreed = agreed.size() * sample.agreed().weight();
        double allUnconfirmed = unconfirmed.size() * sample.unconfirmed().weight();
        double share = Math.min(1, (most - disputedTaken) / Math.max(1, allAgreed + allUnconfirmed));
        double disputedShare = disputedTaken == 0
                ? share
                : disputedTaken / (disputed.size() * sample.disputed().weight());
        this.shots = Stream.of(
                        setups(disputed, disputedTaken),
                        setups(unconfirmed, (int) Math.ceil(allUnconfirmed * share)),
                        setups(agreed, (int) Math.ceil(allAgreed * share)))
                .flatMap(List::stream)
                .toList();
        boolean zUp = sample.arrived().anyMatch(shot -> shot.trace().header().zUp());
        ModelSearch search = new ModelSearch(shots, Faults.of(side, zUp), disputedShare / share, mostWork);
        this.faults = shots.isEmpty() ? List.of() : search.run();
        this.work = search.work();

        this.model = new GameModel(faults.stream().map(FittedFault::hypothesis).toList());
    }

    private List<ShotSetup> setups(List<ReviewedShot> kind, int most) {
        return Reservoir.spread(kind, most).stream()
                .map(shot -> ShotSetup.of(shot, side, client))
                .filter(Objects::nonNull)
                .toList();
    }

    /** How many shots to fit. They are fewer where each takes long to judge, as with many hitboxes or long paths. */
    private int affordable(List<ReviewedShot> some) {
        Margin margin = new Margin();
        List<ShotSetup> probes = setups(some, PROBES);
        probes.forEach(shot -> margin.of(shot, GameModel.CORRECT));
        return Ints.constrainToRange(
                (int) (MOST_WORK_PER_PASS * probes.size() / (margin.work() + 1)), FEWEST_TAKEN, MOST_SHOTS);
    }

    private static boolean lacksView(ReviewedShot shot) {
        return shot.shot().timing().view() == null;
    }

    /** Leaves out shots that need no model: Rewound's own matches say how they were rewound, and a client's scene shows what it drew. */
    private List<ReviewedShot> usable(Reservoir kind) {
        return kind.shots().stream()
                .filter(shot -> !shot.trace().ownMatch() && shot.trace().canRewind(shot.shot()))
                .filter(shot -> side == Side.SERVER
                        || (lacksView(shot) == guessedView
                                && !(guessedView && shot.shot().seen() != null)))
                .toList();
    }

    /** Whether a fault is one of the trace, or of Rewound's guess at the view, and not one of the game. */
    boolean ofTrace(FittedFault fault, SideModel other) {
        boolean guessAtFault = fault.hypothesis().cause() == Cause.CLIENT_VIEW
                || fault.disputes() < Math.max(FEWEST_ON_A_GUESS, 2 * fault.unconfirmed());
        return shared(fault, other) || (guessedView && guessAtFault);
    }

    /** Whether faults that are all the game's own give this side's result for a shot. */
    boolean accountsFor(ReviewedShot shot, SideModel other) {
        boolean ofGame = !faults.isEmpty() && faults.stream().noneMatch(fault -> ofTrace(fault, other));
        ShotSetup setup = ofGame && !guessedView ? ShotSetup.of(shot, side, client) : null;
        return setup != null && model.reproduces(setup);
    }

    private static boolean shared(FittedFault fault, SideModel other) {
        return fault.unconfirmed() > fault.disputes()
                || other.model.hypotheses().stream().anyMatch(fault.hypothesis()::resembles);
    }

    /** The cause of the first fault that both sides have. Null if there is none. */
    @Nullable
    Cause sharedCause(SideModel other) {
        return faults.stream()
                .filter(fault -> shared(fault, other))
                .map(fault -> fault.hypothesis().cause())
                .findFirst()
                .orElse(null);
    }
}
