package dev.rewound.trace.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.Shot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One side's results: the server's verdicts or the clients' claims. Of a large trace it keeps as many that differ from
 * Rewound's as agree, so a rare fault still shows. They are picked by a hash of the id, which no line order changes.
 */
final class VerdictSample {
    private static final int MOST_WHOLE = 1000;
    private static final int SAMPLE_OF_EACH = 150;
    private static final int GOLDEN_RATIO = 0x9E3779B1;

    private final boolean server;
    private final Top<Review> agreeing = new Top<>(MOST_WHOLE);
    private final Top<Review> differing = new Top<>(MOST_WHOLE);

    VerdictSample(boolean server) {
        this.server = server;
    }

    void add(Review review) {
        Verdict result = given(review.shot());
        if (result != null && result.outcome() != Outcome.REJECTED) {
            (Review.differ(result, review.verdict()) ? differing : agreeing)
                    .offer(lot(review.shot().id()), review);
        }
    }

    private static int lot(String id) {
        return Integer.reverse(id.hashCode() * GOLDEN_RATIO) * GOLDEN_RATIO;
    }

    private @Nullable Verdict given(Shot shot) {
        return server ? shot.recorded() : shot.claimed();
    }

    Verdict result(Review review) {
        return requireNonNull(given(review.shot()));
    }

    boolean server() {
        return server;
    }

    int total() {
        return agreeing.offered() + differing.offered();
    }

    int differing() {
        return differing.offered();
    }

    List<Review> sample() {
        int most = total() <= MOST_WHOLE ? MOST_WHOLE : SAMPLE_OF_EACH;
        return Stream.concat(
                        differing.list().stream().limit(most),
                        agreeing.list().stream().limit(most))
                .toList();
    }

    static double pingMs(Review review) {
        return requireNonNullElse(review.shot().timing().pingMs(), 0.0);
    }

    static double viewMs(Review review) {
        return requireNonNullElse(review.rewindMs(), 0.0);
    }
}
