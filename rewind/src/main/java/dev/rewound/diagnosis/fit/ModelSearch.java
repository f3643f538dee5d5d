package dev.rewound.diagnosis.fit;

import com.google.common.collect.Lists;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.trace.Review;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the simplest set of faults that reproduces one side's results. Used once, on one thread. */
public final class ModelSearch {
    /** No fault is named on fewer results than this. */
    public static final int FEWEST_SHOTS = 4;

    private static final int MOST_FAULTS = 4;
    private static final int MOST_REFINED = 4;

    /** A fault must lower the cost by this much: odds of 400 to 1. */
    private static final double CLEAR_GAIN = 6;

    /** Another hypothesis is not ruled out if it costs at most this much more. */
    private static final double RIVAL_COST = 4.5;

    /** The search starts nothing new after this much {@link Margin#work}, which bounds its time without reading a clock. */
    public static final long MOST_WORK = 6_000_000;

    private final Evidence evidence;
    private final List<Fault> faults;
    private final double agreeingWeight;
    private final long mostWork;
    private final Map<Fault, List<Fit>> runnersUp = new HashMap<>();

    /**
     * @param agreeingWeight how many times more of the playtest's shots an undisputed shot stands for than a disputed one
     */
    public ModelSearch(List<ShotSetup> shots, List<Fault> faults, double agreeingWeight, long mostWork) {
        this.mostWork = mostWork;
        this.evidence = new Evidence(shots);
        this.faults = faults;
        this.agreeingWeight = agreeingWeight;
    }

    /** Empty if no fault clearly accounts for the results. */
    public List<FittedFault> run() {
        Fit fit = evidence.fit(GameModel.CORRECT);
        while (fit.model().hypotheses().size() < MOST_FAULTS && worthSearching(fit)) {
            Fit larger = withOneMore(fit);
            if (larger.cost() > fit.cost() - CLEAR_GAIN / 2) {
                break;
            }
            larger = pruned(refitted(larger), CLEAR_GAIN / 2, false);
            if (larger.cost() > fit.cost() - 1) {
                break;
            }
            fit = larger;
        }
        Fit chosen = pruned(fit, CLEAR_GAIN, true);
        return chosen.model().hypotheses().stream()
                .map(h -> described(chosen, h))
                .toList();
    }

    public long work() {
        return evidence.work();
    }

    private boolean worthSearching(Fit fit) {
        return fit.missed().length >= FEWEST_SHOTS && fit.resultCost() > 2 * CLEAR_GAIN && evidence.work() < mostWork;
    }

    /** The best fit with one more hypothesis, or the same fit. */
    private Fit withOneMore(Fit rest) {
        if (rest.missed().length == 0) {
            return rest;
        }
        LimitSearch limits = new LimitSearch(evidence, rest);
        Refinement refinement = new Refinement(evidence, rest);
        List<Fit> fits = new ArrayList<>();
        Fit best = rest;
        for (Hypothesis seed : new Screening(evidence, rest).seeds(faults)) {
            fits.add(limits.best(seed));
            best = best.orBetter(fits.get(fits.size() - 1));
        }
        fits.sort(Fit.BY_COST);
        Set<Cause> causes = EnumSet.noneOf(Cause.class);
        int refined = 0;
        for (int i = 0; i < fits.size(); i++) {
            Fit fit = fits.get(i);
            boolean firstOfCause = causes.add(fit.last().cause());
            boolean hasNumbers = !fit.last().fault().parameters().isEmpty();
            if ((i == 0 || evidence.work() < mostWork)
                    && mayCatchUp(fit, best, rest, 0.3)
                    && (firstOfCause || !hasNumbers || refined++ < MOST_REFINED)) {
                fit = refinement.refined(fit, 0, 2);
                fit = limits.withIdsRefined(hasNumbers ? limits.best(fit.last()) : fit);
                fit = mayCatchUp(fit, best, rest, 0.7) ? withLimitRefitted(refinement.refined(fit, 1), limits) : fit;
                fits.set(i, fit);
                best = best.orBetter(fit);
            }
        }
        if (!best.equals(rest)) {
            runnersUp.put(best.last().fault(), fits);
        }
        return best;
    }

    /** Whether a fit has at least a share of the best one's gain, and is simple enough to match it. */
    private static boolean mayCatchUp(Fit fit, Fit best, Fit rest, double share) {
        return rest.resultCost() - fit.resultCost() >= Math.max(2, share * (rest.resultCost() - best.resultCost()))
                && fit.cost() - fit.resultCost() <= best.cost() + RIVAL_COST + 6;
    }

    /** A limit that was chosen for rough numbers may not suit the fitted ones. */
    private static Fit withLimitRefitted(Fit fit, LimitSearch limits) {
        return fit.missed().length == 0 && fit.last().limit() == null
                ? fit
                : limits.withIdsRefined(limits.best(fit.last()));
    }

    /** Each fault was chosen without knowing the later ones, so each is fitted again, and then chosen again. */
    private Fit refitted(Fit start) {
        Fit fit = start;
        int count = start.model().hypotheses().size();
        // Taking out the first hypothesis and adding its successor last goes round them all.
        for (int turn = 0; turn < 3 * count && count > 1; turn++) {
            Hypothesis oldest = fit.model().hypotheses().get(0);
            Fit rest = evidence.fit(fit.model().without(oldest));
            Fit same = evidence.fit(rest.model().with(oldest), fit.margins());
            Fit next = withLimitRefitted(
                    new Refinement(evidence, rest).refined(same, turn < count ? 0 : 2),
                    new LimitSearch(evidence, rest));
            boolean doubtful = next.missed().length > 0 || oldest.limit() != null || oldest.usedParameters().length > 0;
            if (turn < 2 * count - 1
                    && doubtful
                    && (turn < count - 1 || next.missed().length >= FEWEST_SHOTS)
                    && evidence.work() < mostWork) {
                Fit other = withOneMore(rest);
                next = other.equals(rest) ? next : next.orBetter(other);
            }
            boolean still = next.cost() > fit.cost() - 0.5;
            fit = next;
            if (still && turn >= count - 1) {
                break;
            }
        }
        return fit;
    }

    /** Without the hypotheses that do not lower the cost by enough, or that the results do not bear out. */
    private Fit pruned(Fit fit, double leastGain, boolean countResults) {
        for (Hypothesis hypothesis : Lists.reverse(fit.model().hypotheses())) {
            Fit rest = evidence.fit(fit.model().without(hypothesis));
            if (rest.cost() - fit.cost() < leastGain
                    || (countResults && (!putsRight(hypothesis, fit, rest) || onlyOfActorsNeverHit(hypothesis)))) {
                return pruned(rest, leastGain, countResults);
            }
        }
        return fit;
    }

    /** Shots may pass through such actors. Any fault that moves them off the ray would fit, so none is shown. */
    private boolean onlyOfActorsNeverHit(Hypothesis hypothesis) {
        Limit limit = hypothesis.limit();
        return limit != null
                && limit.kind() == Limit.Kind.TARGET
                && IntStream.range(0, evidence.size())
                        .mapToObj(i -> evidence.shot(i).review())
                        .flatMap(review -> Arrays.stream(Side.values()).map(review::result))
                        .filter(Objects::nonNull)
                        .noneMatch(result -> limit.allows(Limit.Kind.TARGET, result.actor()));
    }

    /** A true fault puts many results right and breaks only those that noise decides. A near miss of one breaks more. */
    private boolean putsRight(Hypothesis hypothesis, Fit fit, Fit rest) {
        double fixed = 0;
        double broken = 0;
        for (int i = 0; i < evidence.size(); i++) {
            fixed += fit.reproduces(i) && !rest.reproduces(i) ? 1 : 0;
            broken += rest.reproduces(i) && !fit.reproduces(i)
                    ? (evidence.shot(i).review().disputed() ? 1 : agreeingWeight)
                    : 0;
        }
        // Where some results stay unexplained, chance can put a few of their kind right. So can a limit that picks out
        // the shots in which the rewind's jitter happened to fall one way.
        boolean mayBeJitter = hypothesis.cause() == Cause.REWIND_AMOUNT && hypothesis.limit() != null;
        int byChance = mayBeJitter ? FEWEST_SHOTS : Math.min(fit.missed().length, FEWEST_SHOTS);
        return fixed - 2 * broken >= FEWEST_SHOTS + byChance;
    }

    private FittedFault described(Fit chosen, Hypothesis hypothesis) {
        Fit rest = evidence.fit(chosen.model().without(hypothesis));
        Fit fit = evidence.fit(rest.model().with(hypothesis), chosen.margins());
        Refinement refinement = new Refinement(evidence, rest);
        List<Size> sizes = new ArrayList<>();
        Hypothesis rounded = hypothesis;
        for (int index : hypothesis.usedParameters()) {
            Size size = refinement.size(fit, index);
            sizes.add(size);
            rounded = rounded.with(index, size.value());
        }
        int agreed = 0;
        int disputed = 0;
        for (int i : rest.missed()) {
            Review review = evidence.shot(i).review();
            agreed += fit.reproduces(i) && review.unconfirmed() ? 1 : 0;
            disputed += fit.reproduces(i) && review.disputed() ? 1 : 0;
        }
        return new FittedFault(rounded, sizes, rivals(fit, rest), untested(fit, rest), disputed, agreed);
    }

    private List<Hypothesis> rivals(Fit fit, Fit rest) {
        List<Fit> kept = new ArrayList<>(List.of(fit));
        runnersUp.getOrDefault(fit.last().fault(), List.of()).stream()
                .sorted(Fit.BY_COST)
                .limit(6)
                .map(other -> evidence.fit(rest, other.last()))
                .filter(other -> other.cost() <= fit.cost() + RIVAL_COST)
                .sorted(Fit.BY_COST)
                .forEachOrdered(other -> {
                    if (kept.stream().allMatch(known -> saysSomethingElse(other, known))) {
                        kept.add(other);
                    }
                });
        return kept.stream().skip(1).limit(2).map(Fit::last).toList();
    }

    /** Two formulas that put the targets in the same places for the same reason are one explanation. */
    private static boolean saysSomethingElse(Fit a, Fit b) {
        double apart = IntStream.range(0, a.margins().length)
                .mapToDouble(i -> Math.abs(a.margins()[i] - b.margins()[i]))
                .average()
                .orElse(0);
        // Any formula comes to no rewind once it takes enough away, which makes it no other explanation.
        boolean otherReason = a.last().fault().pingShare() != b.last().fault().pingShare()
                && !b.last().fault().neverRewinds();
        return a.last().cause() != b.last().cause() || !Objects.equals(kind(a), kind(b)) || otherReason || apart > 0.02;
    }

    private static Limit.@Nullable Kind kind(Fit fit) {
        Limit limit = fit.last().limit();
        return limit == null ? null : limit.kind();
    }

    private List<String> untested(Fit fit, Fit rest) {
        Limit limit = fit.last().limit();
        if (limit == null || !Limit.BY_SHOT_ID.contains(limit.kind())) {
            return List.of();
        }
        double[] everywhere = evidence.margins(rest, fit.last().limitedTo(null));
        Set<String> untested = new TreeSet<>(evidence.ids(limit.kind()));
        limit.ids().forEach(untested::remove);
        for (int i = 0; i < everywhere.length; i++) {
            String id = evidence.shot(i).labels().id(limit.kind());
            if (id != null && everywhere[i] < 0 && fit.reproduces(i)) {
                untested.remove(id);
            }
        }
        return List.copyOf(untested);
    }
}
