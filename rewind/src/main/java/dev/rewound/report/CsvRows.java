package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import dev.rewound.text.Printable;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A header, then a row a shot, quoted as RFC 4180 has it. */
final class CsvRows {
    private static final CharMatcher PLAIN = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('A', 'Z'))
            .or(CharMatcher.inRange('0', '9'))
            .or(CharMatcher.anyOf("-_. "))
            .precomputed();

    /** A cell's start, and the place after a semicolon, where spreadsheets in much of Europe start another. */
    private static final Pattern FORMULA =
            Pattern.compile("(^|;)(?=[\\s\\p{Z}\\p{Cf}\"]*[-=+@\\uFF1D\\uFF0B\\uFF0D\\uFF20])(?!-\\d+$)");

    /** After the columns that JSON rows have too, the names of the actors in them. */
    private static final List<Column> IDS =
            List.of(Column.SHOOTER, Column.ACTOR, Column.CLAIMED_ACTOR, Column.SERVER_ACTOR);

    private CsvRows() {}

    static byte[] header() {
        return Streams.concat(
                        Column.ALL.stream().map(Column::label),
                        Stream.of(Column.MATCH),
                        IDS.stream().map(column -> column.label() + "Name"))
                .collect(Collectors.joining(",", "", "\n"))
                .getBytes(UTF_8);
    }

    static Printer.Step format(Trace trace, @Nullable String match, List<Review> reviews, OutputStream target) {
        StringBuilder rows = new StringBuilder();
        for (Review review : reviews) {
            for (Column column : Column.ALL) {
                Object value = column.value(review);
                if (value instanceof List<?>) {
                    rows.append(cell(review.verdict().more().stream()
                            .map(hit -> hit.actor() + " " + hit.hitbox())
                            .collect(Collectors.joining(", "))));
                } else if (value != null) {
                    rows.append(value instanceof Double number ? Decimal.of(number) : cell(value.toString()));
                }
                rows.append(',');
            }
            rows.append(match == null ? "" : cell(match));
            for (Column column : IDS) {
                Object id = column.value(review);
                rows.append(',').append(id == null ? "" : cell(trace.name(id.toString())));
            }
            rows.append('\n');
        }
        byte[] bytes = rows.toString().getBytes(UTF_8);
        return () -> target.write(bytes);
    }

    private static String cell(String text) {
        if (!text.isEmpty() && Character.isLetterOrDigit(text.charAt(0)) && PLAIN.matchesAllOf(text)) {
            return text;
        }
        return '"' + FORMULA.matcher(Printable.of(text)).replaceAll("$1'").replace("\"", "\"\"") + '"';
    }
}
