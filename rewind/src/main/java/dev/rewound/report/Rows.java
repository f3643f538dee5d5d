package dev.rewound.report;

import com.google.common.collect.Lists;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a row a shot. Formatting rows costs as much as judging them, so it too is spread over the cores. */
public final class Rows implements Printer {
    private static final int ROWS_PER_TASK = 128;

    private interface Format {
        byte[] rows(Trace trace, @Nullable String match, List<Review> reviews);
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
        return new Rows(playtest, out, (trace, match, reviews) -> JsonRows.format(match, reviews));
    }

    public static Rows csv(Playtest playtest, OutputStream out) throws IOException {
        out.write(CsvRows.header());
        return new Rows(playtest, out, CsvRows::format);
    }

    @Override
    public void add(Trace match, List<Review> reviews) throws IOException {
        String name = severalMatches ? match.matchName() : match.header().match();
        for (byte[] rows : Lists.partition(reviews, ROWS_PER_TASK).parallelStream()
                .map(some -> format.rows(match, name, some))
                .toList()) {
            out.write(rows);
        }
    }

    @Override
    public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
        out.flush();
    }
}
