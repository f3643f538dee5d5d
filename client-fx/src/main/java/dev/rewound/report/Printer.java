package dev.rewound.report;

import dev.rewound.trace.Review;
import java.io.IOException;

/** One form of the report. It is given each review in turn, on one thread. */
public interface Printer {
    void add(Review review) throws IOException;

    /** Prints whatever is left, and flushes. */
    void finish() throws IOException;
}
