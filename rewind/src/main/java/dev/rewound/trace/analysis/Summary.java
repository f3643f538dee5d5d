package dev.rewound.trace.analysis;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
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
 * @param server how the server's recorded results differ from the reviews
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
    private static final int WORST = 5;

    public record Count(int shots, int disputed) {
        public double disputedPercent() {
            return shots == 0 ? 0 : 100.0 * disputed / shots;
        }
    }

    public record Player(String id, Count count) {}

    public record Band(int fromMs, int toMs, Count count) {}

    public static Summary of(Trace trace) {
        Builder builder = new Builder();
        trace.shots().forEach(shot -> builder.add(trace.review(shot)));
        return builder.build();
    }

    /** A hit that was taken away is the worst, then one given away, then a wrong claim or hitbox; among equals, the longest rewind. */
    private static double harm(Review review) {
        Shot shot = review.shot();
        boolean hit = review.verdict().actor() != null;
        boolean counted = shot.recorded() == null ? hit : shot.recorded().actor() != null;
        double rewindMs = Math.abs(Objects.requireNonNullElse(review.rewindMs(), 0.0));
        double tieBreak = review.verdict().outcome() == Outcome.REJECTED ? 0 : rewindMs / (rewindMs + 1000);
        return (hit == counted ? 0 : hit ? 2 : 1) + tieBreak;
    }

    /** Takes reviews one at a time and keeps few of them. It belongs to one thread, and may build more than once. */
    public static final class Builder {
        private final Counter all = new Counter();
        private final Multiset<Outcome> outcomes = EnumMultiset.create(Outcome.class);
        private final Map<String, Counter> players = new HashMap<>();
        private final Bands pings = new Bands(50, 20);
        private final Bands rewinds = new Bands(25, 40);
        private final Top<Review> worst = new Top<>(WORST);
        private RuleScore server = RuleScore.empty(Rule.EXACT);
        private int guessed;

        public void add(Review review) {
            Shot shot = review.shot();
            boolean disputed = review.disputed();
            all.add(disputed);
            outcomes.add(review.verdict().outcome());
            guessed += review.rule() == Rule.PING_DELAY && shot.timing().view() == null ? 1 : 0;
            if (shot.recorded() != null) {
                server = server.with(review.verdict(), shot.recorded());
            }
            if (shot.shooter() != null) {
                players.computeIfAbsent(shot.shooter(), id -> new Counter()).add(disputed);
            }
            pings.add(shot.timing().pingMs(), disputed);
            rewinds.add(review.rewindMs(), disputed);
            if (disputed) {
                worst.offer(harm(review), review);
            }
        }

        public Summary build() {
            return new Summary(
                    all.count(),
                    Maps.toMap(List.of(Outcome.values()), outcomes::count),
                    guessed,
                    server,
                    players.entrySet().stream()
                            .map(player -> new Player(
                                    player.getKey(), player.getValue().count()))
                            .sorted(Comparator.<Player>comparingInt(
                                            player -> -player.count().disputed())
                                    .thenComparing(Player::id))
                            .toList(),
                    pings.list(),
                    rewinds.list(),
                    worst.list());
        }
    }

    private static final class Counter {
        private int shots;
        private int disputed;

        void add(boolean isDisputed) {
            shots++;
            disputed += isDisputed ? 1 : 0;
        }

        Count count() {
            return new Count(shots, disputed);
        }
    }

    private static final class Bands {
        private final int stepMs;
        private final List<Counter> counters;
        private int used;

        Bands(int stepMs, int most) {
            this.stepMs = stepMs;
            this.counters =
                    IntStream.range(0, most).mapToObj(i -> new Counter()).toList();
        }

        void add(@Nullable Double ms, boolean disputed) {
            if (ms != null) {
                int band = (int) Math.max(0, Math.min(counters.size() - 1, ms / stepMs));
                counters.get(band).add(disputed);
                used = Math.max(used, band + 1);
            }
        }

        List<Band> list() {
            return IntStream.range(0, used)
                    .mapToObj(i -> new Band(
                            i * stepMs, (i + 1) * stepMs, counters.get(i).count()))
                    .toList();
        }
    }
}
