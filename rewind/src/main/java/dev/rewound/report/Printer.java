package dev.rewound.report;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One form of the report. It is given the reviews in batches, and each batch's {@link Step} is run in order, on one thread. */
public interface Printer {
    /** Prints nothing. */
    Printer NONE = (review, baseline) -> {};

    /** Adds one batch to the report. */
    interface Step {
        void run() throws IOException;
    }

    /** Does what can be done on any thread and in any order, such as formatting rows, and returns the rest. */
    default Step prepare(Trace match, List<Review> reviews) {
        return () -> {};
    }

    /** Prints whatever is left, and flushes. The warnings are also said on standard error. */
    void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException;

    /** Prints with this and then with another. */
    default Printer and(Printer other) {
        Printer first = this;
        return new Printer() {
            @Override
            public Step prepare(Trace match, List<Review> reviews) {
                Step firstStep = first.prepare(match, reviews);
                Step otherStep = other.prepare(match, reviews);
                return () -> {
                    firstStep.run();
                    otherStep.run();
                };
            }

            @Override
            public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
                first.finish(review, baseline);
                other.finish(review, baseline);
            }
        };
    }
}
