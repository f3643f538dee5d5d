package dev.rewound.diagnosis.fit;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Ints;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.GameModel;
import dev.rewound.diagnosis.model.Hypothesis;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.diagnosis.model.ShotSetup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Picks the hypotheses that are worth a full test. It tries every fault, over a coarse grid of values, on a few shots
 * that the model so far gets wrong. Each is paired with a similar shot that the model gets right, which is likely to be
 * inside the same limit, so that a fault gains nothing by making every shot miss.
 */
final class Screening {
    private static final int MOST_CASES = 20;
    private static final int FEWEST_CASES = 5;

    /** Shots that take long to judge, such as projectiles, are tried in smaller numbers. */
    private static final int WORK_PER_VALUE = 3000;

    private static final int MOST_SEEDS = 14;

    /** A seed is dropped if its gain is below this share of the best. */
    private static final double WORTHWHILE = 0.25;

    private record Seed(Hypothesis hypothesis, double gain) {}

    private final Evidence evidence;
    private final Fit rest;
    private final int[] cases;
    private final int[] controls;
    private final Noise noise;

    Screening(Evidence evidence, Fit rest) {
        this.evidence = evidence;
        this.rest = rest;
        int[] missed = rest.missed();
        int most =
                Ints.constrainToRange((int) (WORK_PER_VALUE / (evidence.workPerShot() + 1)), FEWEST_CASES, MOST_CASES);
        this.cases = Ints.toArray(Reservoir.spread(Ints.asList(missed), most));
        this.controls = controls();
        double typical = Quantiles.median().compute(Lists.transform(Ints.asList(cases), i -> -rest.margins()[i]));
        this.noise = new Noise(Math.max(0.005, Math.min(0.03, typical / 2)), 0.1);
    }

    private int[] controls() {
        Set<Integer> chosen = new LinkedHashSet<>();
        for (int missed : cases) {
            IntStream.range(0, evidence.size())
                    .filter(i -> rest.reproduces(i) && !chosen.contains(i))
                    .boxed()
                    .max(Comparator.comparingDouble(i -> likeness(evidence.shot(missed), evidence.shot(i))))
                    .ifPresent(chosen::add);
        }
        return Ints.toArray(chosen);
    }

    private static double likeness(ShotSetup missed, ShotSetup other) {
        double likeness = other.result().actor() == null ? 0 : 2;
        for (Limit.Kind kind : Limit.BY_SHOT_ID) {
            likeness += Objects.equals(missed.labels().id(kind), other.labels().id(kind)) ? 1 : 0;
        }
        double apartMs =
                Math.abs(missed.labels().sinceStartMs() - other.labels().sinceStartMs());
        return likeness - apartMs / (apartMs + 5000);
    }

    /** The most promising first. */
    List<Hypothesis> seeds(List<Fault> faults) {
        List<Limit> hitboxLimits = LimitSearch.suspectHitboxes(evidence, rest);
        List<Seed> seeds = new ArrayList<>();
        for (Fault fault : faults) {
            Hypothesis general = Hypothesis.of(fault);
            scan(general, seeds);
            if (fault.worksOnHitboxes()) {
                hitboxLimits.forEach(limit -> scan(general.limitedTo(limit), seeds));
            }
        }
        seeds.sort(Comparator.comparingDouble(seed -> evidence.cost(seed.hypothesis) / 4 - seed.gain));
        List<Hypothesis> kept = new ArrayList<>();
        Multiset<Cause> causes = HashMultiset.create();
        for (Seed seed : seeds) {
            int before = causes.add(seed.hypothesis.cause(), 1);
            boolean room = before == 0 || (before < MOST_SEEDS / 2 && kept.size() < MOST_SEEDS);
            if (room && seed.gain > 1 && seed.gain >= seeds.get(0).gain * WORTHWHILE) {
                kept.add(seed.hypothesis);
            }
        }
        return kept;
    }

    /** Scans one parameter at a time. The refinement finds values that need several at once. */
    private void scan(Hypothesis start, List<Seed> seeds) {
        List<Parameter> parameters = start.fault().parameters();
        List<Seed> tried = new ArrayList<>();
        if (parameters.isEmpty()) {
            tried.add(new Seed(start, gain(start, cases)));
        }
        for (int i = 0; i < parameters.size(); i++) {
            for (double value : parameters.get(i).grid()) {
                Hypothesis hypothesis = start.with(i, value);
                tried.add(new Seed(hypothesis, gain(hypothesis, cases)));
            }
        }
        Seed onCases = Collections.max(tried, Comparator.comparingDouble(Seed::gain));
        if (onCases.gain <= 1) {
            return;
        }
        Seed onBoth = tried.stream()
                .filter(seed -> seed.gain >= onCases.gain * 0.5)
                .map(seed -> new Seed(seed.hypothesis, seed.gain + gain(seed.hypothesis, controls)))
                .max(Comparator.comparingDouble(Seed::gain))
                .orElseThrow();
        // The controls may lie outside a limit, so they can take away only part of the gain.
        seeds.add(new Seed(onBoth.hypothesis, Math.max(onBoth.gain, gain(onBoth.hypothesis, cases) / 2)));
        if (!onBoth.hypothesis.equals(onCases.hypothesis) && onBoth.gain < onCases.gain / 2) {
            seeds.add(new Seed(onCases.hypothesis, onCases.gain / 2));
        }
    }

    private double gain(Hypothesis hypothesis, int[] shots) {
        GameModel model = rest.model().with(hypothesis);
        double gain = 0;
        for (int i : shots) {
            gain += evidence.gain(i, rest.margins()[i], evidence.margin(i, model), noise);
        }
        return gain;
    }
}
