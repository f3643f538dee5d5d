package dev.rewound.diagnosis.finding;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the limit of a symptom that can be seen in each shot by itself, such as two scenes that differ. */
public final class SymptomLimit {
    /** The shots outside a limit must be this unlikely to be free of the symptom by chance, as a natural logarithm. */
    private static final double CLEAR = 14;

    /** The share of the shots with the symptom that may lie outside the limit. */
    private static final double MOST_OUTSIDE = 0.03;

    private final List<ShotLabels> with;
    private final List<ShotLabels> without;

    private SymptomLimit(List<ShotLabels> with, List<ShotLabels> without) {
        this.with = with;
        this.without = without;
    }

    /** Null if the symptom is not clearly limited. */
    public static @Nullable Limit of(List<ShotLabels> with, List<ShotLabels> without) {
        SymptomLimit search = new SymptomLimit(with, without);
        Stream<Limit> byId = Limit.BY_SHOT_ID.stream().map(search::byId);
        return Stream.concat(byId, search.byTime())
                .filter(limit -> search.significance(limit) > CLEAR)
                .max(Comparator.comparingDouble(search::significance))
                .orElse(null);
    }

    private Limit byId(Limit.Kind kind) {
        Multiset<String> ids = HashMultiset.create();
        with.stream().map(shot -> shot.id(kind)).filter(Objects::nonNull).forEach(ids::add);
        int most =
                ids.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElse(0);
        return Limit.of(kind, Sets.filter(ids.elementSet(), id -> ids.count(id) > most * MOST_OUTSIDE));
    }

    private Stream<Limit> byTime() {
        double[] timesMs =
                with.stream().mapToDouble(ShotLabels::sinceStartMs).sorted().toArray();
        if (timesMs.length == 0 || Double.isNaN(timesMs[timesMs.length - 1])) {
            return Stream.empty();
        }
        return Stream.of(
                Limit.at(Limit.Kind.AFTER, timesMs[0]), Limit.at(Limit.Kind.BEFORE, timesMs[timesMs.length - 1] + 1));
    }

    /** The logarithm of how much better two rates, inside and outside, account for the symptom than one. */
    private double significance(Limit limit) {
        Predicate<ShotLabels> known = shot -> limit.kind() != Limit.Kind.TARGET || shot.target() != null;
        Predicate<ShotLabels> inside = limit::allowsWithTarget;
        long affected = with.stream().filter(known).count();
        long unaffected = without.stream().filter(known).count();
        long affectedInside = with.stream().filter(known).filter(inside).count();
        long unaffectedInside = without.stream().filter(known).filter(inside).count();
        // A short stretch without the symptom at either end of a match is no limit.
        boolean shortBreak = limit.kind().isTime() && (unaffected - unaffectedInside) * 8 < affected + unaffected;
        if (shortBreak || affectedInside < affected * (1 - 2 * MOST_OUTSIDE)) {
            return 0;
        }
        double gain = negativeLogLikelihood(affected, unaffected)
                - negativeLogLikelihood(affectedInside, unaffectedInside)
                - negativeLogLikelihood(affected - affectedInside, unaffected - unaffectedInside);
        return gain - limit.ids().size() - limit.kind().rarity();
    }

    private static double negativeLogLikelihood(long affected, long unaffected) {
        double all = (double) affected + unaffected;
        return affected == 0 || unaffected == 0
                ? 0
                : -affected * Math.log(affected / all) - unaffected * Math.log(unaffected / all);
    }
}
