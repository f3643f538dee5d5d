package dev.rewound.diagnosis.fit;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.rewind.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the weapons, shooters, targets, hitboxes, matches or stretch of time to which a hypothesis is best limited. */
final class LimitSearch {

    /** An id joins or leaves a limit only for at least this much gain. */
    private static final double LEAST_GAIN = 0.7;

    private static final int MOST_IDS_TRIED = 24;

    private record Proposal(Limit limit, double gain) {}

    private final Evidence evidence;
    private final Fit rest;

    LimitSearch(Evidence evidence, Fit rest) {
        this.evidence = evidence;
        this.rest = rest;
    }

    /** The hypothesis under the best of its own limit, no limit, and the limits that its gains point to. */
    Fit best(Hypothesis hypothesis) {
        Hypothesis general = hypothesis.limitedTo(null);
        Fit everywhere = evidence.fit(rest, general);
        Fit best =
                hypothesis.limit() == null ? everywhere : everywhere.orBetter(limited(everywhere, hypothesis.limit()));
        Noise noise = new Noise(Math.max(0.004, Math.min(0.02, best.noise().scatterMetres())), 0.05);
        double[] gains = new double[evidence.size()];
        Arrays.setAll(gains, i -> evidence.gain(i, rest.margins()[i], everywhere.margins()[i], noise));
        double all = Arrays.stream(gains).sum();
        List<Proposal> proposals = Stream.concat(
                        Limit.BY_SHOT_ID.stream().map(kind -> byId(kind, gains)), byTime(gains))
                .filter(proposal -> proposal.gain > all + LEAST_GAIN && proposal.gain > 0)
                .sorted(Comparator.comparingDouble(proposal -> evidence.cost(proposal.limit) - proposal.gain))
                .limit(2)
                .toList();
        for (Proposal proposal : proposals) {
            best = best.orBetter(limited(everywhere, proposal.limit));
        }
        return best;
    }

    private Fit limited(Fit everywhere, Limit limit) {
        Hypothesis limited = everywhere.last().limitedTo(limit);
        if (limit.kind().withinShot()) {
            return evidence.fit(rest, limited);
        }
        double[] margins = new double[evidence.size()];
        Arrays.setAll(margins, i -> (limited.appliesTo(evidence.shot(i)) ? everywhere : rest).margins()[i]);
        return evidence.fit(rest.model().with(limited), margins);
    }

    private Proposal byId(Limit.Kind kind, double[] gains) {
        Map<String, Double> sums = new HashMap<>();
        for (int i = 0; i < gains.length; i++) {
            String id = evidence.shot(i).labels().id(kind);
            if (id != null) {
                sums.merge(id, gains[i], Double::sum);
            }
        }
        sums.values().removeIf(gain -> gain < LEAST_GAIN);
        return new Proposal(
                Limit.of(kind, sums.keySet()),
                sums.values().stream().mapToDouble(Double::doubleValue).sum());
    }

    private Stream<Proposal> byTime(double[] gains) {
        int[] inOrder = IntStream.range(0, gains.length)
                .filter(i -> Math.abs(gains[i]) >= LEAST_GAIN)
                .boxed()
                .sorted(Comparator.comparingDouble(this::timeMs))
                .mapToInt(Integer::intValue)
                .toArray();
        double all = Arrays.stream(inOrder).mapToDouble(i -> gains[i]).sum();
        double slight = Arrays.stream(gains).sum() - all;
        double earlier = 0;
        Proposal before = new Proposal(Limit.at(Limit.Kind.BEFORE, 0), 0);
        Proposal after = new Proposal(Limit.at(Limit.Kind.AFTER, 0), 0);
        for (int i = 1; i < inOrder.length; i++) {
            earlier += gains[inOrder[i - 1]];
            double betweenMs = (timeMs(inOrder[i - 1]) + timeMs(inOrder[i])) / 2;
            if (earlier + slight > before.gain) {
                before = new Proposal(Limit.at(Limit.Kind.BEFORE, betweenMs), earlier + slight);
            }
            if (all - earlier + slight > after.gain) {
                after = new Proposal(Limit.at(Limit.Kind.AFTER, betweenMs), all - earlier + slight);
            }
        }
        return Stream.of(before, after);
    }

    private double timeMs(int shot) {
        return evidence.shot(shot).labels().sinceStartMs();
    }

    /**
     * Tries each target or hitbox in and out of the fit's limit. One shot can involve several of them, so summing gains
     * by id finds these limits only roughly.
     */
    Fit withIdsRefined(Fit fit) {
        Limit limit = fit.last().limit();
        if (limit == null || !limit.kind().withinShot()) {
            return fit;
        }
        Set<String> ids = new TreeSet<>(limit.ids());
        Set<String> tried = new LinkedHashSet<>(limit.ids());
        for (int missed : fit.missed()) {
            tried.addAll(named(evidence.shot(missed), limit.kind()));
        }
        Fit best = fit;
        for (String id : Iterables.limit(tried, MOST_IDS_TRIED)) {
            Set<String> toggled = Sets.symmetricDifference(ids, Set.of(id)).immutableCopy();
            if (toggled.isEmpty()) {
                continue;
            }
            Fit other = evidence.fit(rest, fit.last().limitedTo(Limit.of(limit.kind(), toggled)));
            if (best.resultCost() - other.resultCost() > (ids.contains(id) ? -LEAST_GAIN : LEAST_GAIN)) {
                best = other;
                ids = toggled;
            }
        }
        return best;
    }

    /** The actors or hitboxes in a shot's own result and in Rewound's verdict. */
    private static List<String> named(ShotSetup shot, Limit.Kind kind) {
        return Stream.of(shot.result(), shot.review().verdict())
                .map(kind == Limit.Kind.TARGET ? Verdict::actor : Verdict::hitbox)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The fewest hitboxes that are named in nearly all the shots that a fit misses, if they are a minority. */
    static List<Limit> suspectHitboxes(Evidence evidence, Fit fit) {
        List<List<String>> left = Arrays.stream(fit.missed())
                .mapToObj(i -> named(evidence.shot(i), Limit.Kind.HITBOX))
                .filter(names -> !names.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        Multiset<String> everywhere = HashMultiset.create();
        IntStream.range(0, evidence.size()).forEach(i -> everywhere.addAll(named(evidence.shot(i), Limit.Kind.HITBOX)));
        int enough = left.size() / 5;
        List<String> suspects = new ArrayList<>();
        List<Limit> limits = new ArrayList<>();
        while (left.size() > enough
                && suspects.size() * 2 + 2 <= everywhere.elementSet().size()) {
            Multiset<String> counts = TreeMultiset.create();
            left.forEach(counts::addAll);
            // A large hitbox is named in many shots whatever the fault, so the count is weighed against that.
            String suspect = Collections.max(
                    counts.elementSet(),
                    Comparator.comparingDouble(name -> counts.count(name) / Math.sqrt(everywhere.count(name) + 4)));
            suspects.add(suspect);
            left.removeIf(names -> names.contains(suspect));
            if (suspects.size() == 1 || left.size() <= enough) {
                limits.add(Limit.of(Limit.Kind.HITBOX, suspects));
            }
        }
        return limits;
    }
}
