package dev.rewound.report;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One form of the report. It is given the reviews in order, match by match, some thousands at a time, on one thread. */
public interface Printer {
    /** Prints nothing. */
    Printer NONE = new Printer() {
        @Override
        public void add(Trace match, List<Review> reviews) {}

        @Override
        public void finish(PlaytestReview review, @Nullable Comparison baseline) {}
    };

    void add(Trace match, List<Review> reviews) throws IOException;

    /** Prints whatever is left, and flushes. The warnings are also said on standard error. */
    void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException;

    /** Prints with this and then with another. */
    default Printer and(Printer other) {
        Printer first = this;
        return new Printer() {
            @Override
            public void add(Trace match, List<Review> reviews) throws IOException {
                first.add(match, reviews);
                other.add(match, reviews);
            }

            @Override
            public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
                first.finish(review, baseline);
                other.finish(review, baseline);
            }
        };
    }
}
