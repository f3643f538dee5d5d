package dev.rewound.report;

import dev.rewound.trace.Review;
import java.io.IOException;
import java.util.List;

/** One form of the report. It is given the reviews in order, some thousands at a time, on one thread. */
public interface Printer {
    void add(List<Review> reviews) throws IOException;

    /** Prints whatever is left, and flushes. */
    void finish() throws IOException;
}
