package dev.rewound.diagnosis.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.LoggedScene;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Actors that the game's shots pass through although the trace does not say so, such as teammates or spectators. Left in, they
 * look like hitboxes that are too small or out of place. Immutable.
 */
public final class PassedActors {
    /** An actor is passed if missing it so often would otherwise have less than this chance. */
    private static final double CHANCE = 0.01;

    private static final int FEWEST_MISSES = 2;

    /** @param shooter null for all shooters together */
    private record Pair(@Nullable String shooter, String target) {}

    /** How often either side reported a hit. */
    private final Multiset<Pair> reported = HashMultiset.create();

    private final SetMultimap<@Nullable String, String> passedByShooter = HashMultimap.create();

    public PassedActors(ShotSample sample) {
        List<ReviewedShot> shots =
                sample.arrived().filter(shot -> !shot.refused()).toList();
        Multiset<Pair> found = HashMultiset.create();
        for (ReviewedShot shot : shots) {
            reportedTargets(shot).forEach(target -> reported.addAll(pairs(shot, target)));
            foundTargets(shot).forEach(target -> found.addAll(pairs(shot, target)));
        }
        double missShare = missShare(shots);
        found.forEachEntry((pair, count) -> {
            if (!reported.contains(pair) && count >= FEWEST_MISSES && Math.pow(missShare, count) < CHANCE) {
                passedByShooter.put(pair.shooter(), pair.target());
            }
        });
    }

    /** How often neither side has the hit that Rewound finds, where another shot shows that the shooter can hit that actor. */
    private double missShare(List<ReviewedShot> shots) {
        int hits = 0;
        int misses = 0;
        for (ReviewedShot shot : shots) {
            String target = shot.review().verdict().actor();
            int own = target != null && reportedTargets(shot).contains(target) ? 1 : 0;
            if (target != null && reported.count(new Pair(shot.shot().shooter(), target)) > own) {
                hits += own;
                misses += 1 - own;
            }
        }
        return (misses + 1.0) / (hits + misses + 2);
    }

    private static Set<Pair> pairs(ReviewedShot shot, String target) {
        return ImmutableSet.of(new Pair(shot.shot().shooter(), target), new Pair(null, target));
    }

    private static Set<String> reportedTargets(ReviewedShot shot) {
        return targets(shot.review().client(), shot.review().server());
    }

    /** Whom Rewound hits, as the shooter saw it or in the server's scene. */
    private static Set<String> foundTargets(ReviewedShot shot) {
        LoggedScene rewound = shot.shot().judged() ? shot.shot().rewound() : null;
        return targets(
                shot.review().verdict(), rewound == null ? null : shot.judge().verdict(rewound));
    }

    private static Set<String> targets(@Nullable Verdict one, @Nullable Verdict other) {
        return Stream.of(one, other)
                .filter(Objects::nonNull)
                .flatMap(result -> result.hits().stream())
                .map(hit -> requireNonNull(hit.actor()))
                .collect(Collectors.toSet());
    }

    /** Whether either side has a hit on an actor by this shot's shooter. */
    boolean everHit(ReviewedShot shot, String actor) {
        return reported.contains(new Pair(shot.shot().shooter(), actor));
    }

    /** The shot with a bullet that passes through them. */
    public ReviewedShot removedFrom(ReviewedShot shot) {
        Set<String> passed = Sets.union(
                passedByShooter.get(null), passedByShooter.get(shot.shot().shooter()));
        return passed.isEmpty()
                ? shot
                : shot.with(shot.judge().bullet().ignoring(passed), shot.judge().level());
    }
}
