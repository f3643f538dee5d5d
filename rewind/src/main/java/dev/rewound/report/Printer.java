package dev.rewound.report;

import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Summary;
import java.io.IOException;
import java.util.List;

/** One form of the report. It is given the reviews in order, match by match, some thousands at a time, on one thread. */
public interface Printer {
    void add(Trace match, List<Review> reviews) throws IOException;

    /** Prints whatever is left, and flushes. The warnings are also said on standard error. */
    void finish(Summary.Count count, List<String> warnings) throws IOException;
}
