package dev.rewound.report;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a row a shot. */
public final class Rows implements Printer {
    private interface Format {
        Step rows(Trace trace, @Nullable String match, List<Review> reviews);
    }

    private final OutputStream out;
    private final boolean severalMatches;
    private final Format format;

    private Rows(Playtest playtest, OutputStream out, Format format) {
        this.out = out;
        this.format = format;
        this.severalMatches = playtest.matches().size() > 1;
    }

    public static Rows jsonl(Playtest playtest, OutputStream out) {
        return new Rows(playtest, out, (trace, match, reviews) -> JsonRows.format(match, reviews, out));
    }

    public static Rows csv(Playtest playtest, OutputStream out) throws IOException {
        out.write(CsvRows.header());
        return new Rows(playtest, out, (trace, match, reviews) -> CsvRows.format(trace, match, reviews, out));
    }

    @Override
    public Step prepare(Trace match, List<Review> reviews) {
        return format.rows(
                match, severalMatches ? match.matchName() : match.header().match(), reviews);
    }

    @Override
    public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
        out.flush();
    }
}
