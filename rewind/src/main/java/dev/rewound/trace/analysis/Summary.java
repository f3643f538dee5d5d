package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.MinMaxPriorityQueue;
import com.google.common.collect.Multiset;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.record.Shot;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tallies of a trace's reviews.
 *
 * @param guessed shots without a view, which were judged by {@code ping-delay}
 * @param server how the server's results differ from the clients', or else from Rewound's
 * @param byPlayer by the shooter's id, most disputed first
 * @param byPing in steps of 50 ms from 0 to the highest; the last step has no upper end
 * @param byRewind in steps of 25 ms, likewise
 * @param worst the few disputed shots that most deserve a look, worst first
 */
public record Summary(
        Count all,
        Map<Outcome, Integer> outcomes,
        int guessed,
        RuleScore server,
        List<Player> byPlayer,
        List<Band> byPing,
        List<Band> byRewind,
        List<Review> worst) {
    public static final int WORST = 5;

    private static final Comparator<Review> WORST_FIRST = Comparator.comparingDouble(review -> -harm(review));

    /** The terms are those of {@link Review}. A shot may be both unjudged and compared. */
    public record Count(int shots, int compared, int disputed, int unconfirmed, int unjudged) {
        public static final Count NONE = new Count(0, 0, 0, 0, 0);

        /** Out of those that were compared. */
        public double disputedPercent() {
            return compared == 0 ? 0 : 100.0 * disputed / compared;
        }

        public Count with(Review review) {
            return new Count(
                    shots + 1,
                    compared + (review.compared() ? 1 : 0),
                    disputed + (review.disputed() ? 1 : 0),
                    unconfirmed + (review.unconfirmed() ? 1 : 0),
                    unjudged + (review.unjudged() ? 1 : 0));
        }

        public Count plus(Count more) {
            return new Count(
                    shots + more.shots,
                    compared + more.compared,
                    disputed + more.disputed,
                    unconfirmed + more.unconfirmed,
                    unjudged + more.unjudged);
        }
    }

    public record Player(String id, Count count) {}

    public record Band(int fromMs, Count count) {}

    /** A hit that was taken away is the worst, then one given away, then a wrong claim or hitbox; among equals, the longest rewind. */
    public static double harm(Review review) {
        boolean hit = asSeen(review).actor() != null;
        boolean counted = review.server() == null
                ? hit && !review.neverArrived()
                : review.server().actor() != null;
        double rewindMs = Math.abs(Objects.requireNonNullElse(review.rewindMs(), 0.0));
        double tieBreak = review.verdict().outcome() == Outcome.REJECTED ? 0 : rewindMs / (rewindMs + 1000);
        return (hit == counted ? 0 : hit ? 2 : 1) + tieBreak;
    }

    private static Verdict asSeen(Review review) {
        return requireNonNullElse(review.client(), review.verdict());
    }

    /** Takes reviews one at a time and keeps few of them. It belongs to one thread, and may build more than once. */
    public static final class Builder {

        private final Multiset<Outcome> outcomes = EnumMultiset.create(Outcome.class);
        private final Map<String, Count> players = new HashMap<>();
        private final Bands pings = new Bands(50, 20);
        private final Bands rewinds = new Bands(25, 40);
        private final MinMaxPriorityQueue<Review> worst =
                MinMaxPriorityQueue.orderedBy(WORST_FIRST).maximumSize(WORST).create();
        private Count all = Count.NONE;
        private RuleScore server = RuleScore.empty(Rule.EXACT);
        private int guessed;
        private double leastHarm;

        public void add(Review review) {
            Shot shot = review.shot();
            Count one = Count.NONE.with(review);
            all = all.plus(one);
            outcomes.add(review.verdict().outcome());
            guessed += review.rule() == Rule.PING_DELAY && shot.timing().view() == null ? 1 : 0;
            if (review.server() != null && review.compared()) {
                server = server.with(asSeen(review), review.server());
            }
            if (shot.shooter() != null) {
                players.merge(shot.shooter(), one, Count::plus);
            }
            pings.add(shot.timing().pingMs(), one);
            rewinds.add(review.rewindMs(), one);
            if (review.disputed() && (worst.size() < WORST || harm(review) > leastHarm)) {
                worst.add(review);
                leastHarm = harm(requireNonNull(worst.peekLast()));
            }
        }

        public Summary build() {
            return new Summary(
                    all,
                    Maps.toMap(List.of(Outcome.values()), outcomes::count),
                    guessed,
                    server,
                    players.entrySet().stream()
                            .map(player -> new Player(player.getKey(), player.getValue()))
                            .sorted(Comparator.<Player>comparingInt(
                                            player -> -player.count().disputed())
                                    .thenComparing(Player::id))
                            .toList(),
                    pings.list(),
                    rewinds.list(),
                    worst.stream().sorted(WORST_FIRST).toList());
        }
    }

    private static final class Bands {
        private final int stepMs;
        private final Count[] counts;
        private int used;

        Bands(int stepMs, int most) {
            this.stepMs = stepMs;
            this.counts = new Count[most];
            Arrays.fill(counts, Count.NONE);
        }

        void add(@Nullable Double ms, Count one) {
            if (ms != null) {
                int band = (int) Math.max(0, Math.min(counts.length - 1, ms / stepMs));
                counts[band] = counts[band].plus(one);
                used = Math.max(used, band + 1);
            }
        }

        List<Band> list() {
            return IntStream.range(0, used)
                    .mapToObj(i -> new Band(i * stepMs, counts[i]))
                    .toList();
        }
    }
}
