package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.rewound.trace.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A header, then a row a shot, quoted as RFC 4180 has it. */
public final class CsvRows implements Printer {
    private static final CharMatcher PLAIN = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('A', 'Z'))
            .or(CharMatcher.inRange('0', '9'))
            .or(CharMatcher.anyOf("-_. "))
            .precomputed();

    /** A cell's start, and the place after a semicolon, where spreadsheets in much of Europe start another. */
    private static final Pattern FORMULA =
            Pattern.compile("(^|;)(?=[\\s\\p{Z}\\p{Cf}\"]*[-=+@\\uFF1D\\uFF0B\\uFF0D\\uFF20])(?!-\\d+$)");

    private final OutputStream out;
    private final StringBuilder row = new StringBuilder();

    public CsvRows(OutputStream out) throws IOException {
        this.out = out;
        out.write(Column.ALL.stream()
                .map(Column::label)
                .collect(Collectors.joining(",", "", "\n"))
                .getBytes(UTF_8));
    }

    @Override
    public void add(Review review) throws IOException {
        row.setLength(0);
        for (Column column : Column.ALL) {
            Object value = column.value().apply(review);
            row.append(
                            value == null
                                    ? ""
                                    : value instanceof Double number ? Column.decimal(number) : cell(value.toString()))
                    .append(',');
        }
        row.setCharAt(row.length() - 1, '\n');
        out.write(row.toString().getBytes(UTF_8));
    }

    private static String cell(String text) {
        if (!text.isEmpty() && Character.isLetterOrDigit(text.charAt(0)) && PLAIN.matchesAllOf(text)) {
            return text;
        }
        return '"' + FORMULA.matcher(Printable.of(text)).replaceAll("$1'").replace("\"", "\"\"") + '"';
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }
}
