package dev.rewound.report;

import com.google.common.collect.Lists;
import dev.rewound.trace.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;

/** Prints a row a shot. Spelling rows costs as much as judging them, so it too is spread over the cores. */
public final class Rows implements Printer {
    private static final int ROWS_PER_TASK = 256;

    private final OutputStream out;
    private final Function<List<Review>, byte[]> spelling;

    private Rows(OutputStream out, Function<List<Review>, byte[]> spelling) {
        this.out = out;
        this.spelling = spelling;
    }

    public static Rows jsonl(OutputStream out) {
        return new Rows(out, JsonRows::spell);
    }

    public static Rows csv(OutputStream out) throws IOException {
        out.write(CsvRows.header());
        return new Rows(out, CsvRows::spell);
    }

    @Override
    public void add(List<Review> reviews) throws IOException {
        for (byte[] rows : Lists.partition(reviews, ROWS_PER_TASK).parallelStream()
                .map(spelling)
                .toList()) {
            out.write(rows);
        }
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }
}
