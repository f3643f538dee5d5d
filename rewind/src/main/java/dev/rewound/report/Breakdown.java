package dev.rewound.report;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.analysis.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a playtest's disputes gather. Named groups come most disputed first, and leave out the shots that have no name.
 *
 * @param byTarget by the name of whoever is said to be hit, by Rewound or by either side
 * @param byHitbox likewise
 * @param byTime in equal steps from the start of each match, labelled in seconds
 */
public record Breakdown(List<Group> byWeapon, List<Group> byTarget, List<Group> byHitbox, List<Group> byTime) {
    private static final int MOST_STEPS = 12;

    public record Group(String label, Summary.Count count) {
        public static Group of(Summary.Band band) {
            return new Group(band.fromMs() + "+", band.count());
        }
    }

    /** Takes reviews one at a time. It belongs to one thread, and may build more than once. */
    public static final class Builder {
        private final Map<String, Summary.Count> weapons = new HashMap<>();
        private final Map<String, Summary.Count> targets = new HashMap<>();
        private final Map<String, Summary.Count> hitboxes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private final NavigableMap<Long, Summary.Count> seconds = new TreeMap<>();

        public void add(Trace match, Review review) {
            Summary.Count one = Summary.Count.NONE.with(review);
            Verdict hit = review.anyHit();
            Double timeMs = review.shot().timeMs();
            add(weapons, review.shot().weapon(), one);
            add(targets, hit.actor() == null ? null : match.name(hit.actor()), one);
            add(hitboxes, hit.hitbox(), one);
            add(
                    seconds,
                    timeMs == null
                            ? null
                            : (long) (Math.max(0, timeMs - match.span().fromMs()) / 1000),
                    one);
        }

        private static <K> void add(Map<K, Summary.Count> counts, @Nullable K key, Summary.Count one) {
            if (key != null) {
                counts.merge(key, one, Summary.Count::plus);
            }
        }

        public Breakdown build() {
            return new Breakdown(named(weapons), named(targets), named(hitboxes), steps());
        }

        private static List<Group> named(Map<String, Summary.Count> counts) {
            return counts.entrySet().stream()
                    .map(entry -> new Group(entry.getKey(), entry.getValue()))
                    .sorted(Comparator.<Group>comparingInt(
                                    group -> -group.count().disputed())
                            .thenComparing(Group::label))
                    .toList();
        }

        private List<Group> steps() {
            if (seconds.isEmpty()) {
                return List.of();
            }
            long last = seconds.lastKey();
            long step = LongStream.of(1, 2, 5, 10, 15, 30, 60, 120, 300, 600)
                    .filter(round -> last / round < MOST_STEPS)
                    .findFirst()
                    .orElse((last / MOST_STEPS / 600 + 1) * 600);
            return LongStream.rangeClosed(0, last / step)
                    .mapToObj(i -> new Group(
                            Words.number(i * step) + "+",
                            seconds.subMap(i * step, (i + 1) * step).values().stream()
                                    .reduce(Summary.Count.NONE, Summary.Count::plus)))
                    .toList();
        }
    }
}
