package dev.rewound.ui.inspector.table;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import dev.rewound.trace.record.Span;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is typed in the search box. Every term must match. A term is a word to find in any text of the shot, a time such as
 * {@code 3:40} or {@code 3:40-4:10}, or {@code key:value} for one column or one of the game's own fields.
 */
final class ShotQuery {
    /** A player who names the second of a shot is seldom closer than this. */
    private static final double NEAR_MS = 5000;

    private static final double NEAR_FRACTION_MS = 500;
    private static final int MOST_TERMS = 16;
    private static final String CLOCK = "(?:\\d{1,4}:)?\\d{1,6}:\\d\\d(?:\\.\\d{1,3})?";
    private static final Pattern TIME = Pattern.compile("(" + CLOCK + ")(?:[-–](" + CLOCK + "))?");
    /** An optional key, which a space may follow, and then a value with or without quotes. */
    private static final Pattern TERM =
            Pattern.compile("(?:([\\p{L}_][^\\s:\"]*+):\\s*+)?(?:\"([^\"]*+)\"?|([^\\s\"]*+))");

    private static final ImmutableMap<String, Function<ShotRow, List<String>>> COLUMNS = ImmutableMap.of(
            "shooter",
            row -> List.of(row.shooter(), Strings.nullToEmpty(row.shooterId())),
            "target",
            row -> List.of(row.target(), row.targetId()),
            "weapon",
            row -> List.of(row.weapon()),
            "hitbox",
            row -> List.of(row.hitbox()),
            "outcome",
            row -> List.of(row.outcomeText()),
            "id",
            row -> List.of(row.id()));

    private ShotQuery() {}

    /** Times count from {@code startMs}, as in the table. {@code notes} gives a bookmark's note. */
    static Predicate<ShotRow> parse(String text, double startMs, Function<ShotRow, @Nullable String> notes) {
        return TERM.matcher(text)
                .results()
                .filter(term -> !term.group().isEmpty())
                .limit(MOST_TERMS)
                .map(term -> term(term, startMs, notes))
                .reduce(row -> true, Predicate::and);
    }

    private static Predicate<ShotRow> term(
            MatchResult term, double startMs, Function<ShotRow, @Nullable String> notes) {
        boolean quoted = term.group(2) != null;
        String value = term.group(quoted ? 2 : 3);
        if (term.group(1) == null) {
            Matcher time = TIME.matcher(value);
            return time.matches() && !quoted ? during(time, startMs) : row -> mentions(row, value, notes);
        }
        // Otherwise round:3 would find round 13, and shooter:"Player 1" would find Player 10.
        boolean whole = quoted || Doubles.tryParse(value) != null;
        Predicate<String> fits = text -> whole ? text.equalsIgnoreCase(value) : contains(text, value);
        String key = term.group(1);
        Function<ShotRow, List<String>> column = COLUMNS.get(key.toLowerCase(Locale.ROOT));
        if (column != null) {
            return row -> column.apply(row).stream().anyMatch(fits);
        }
        // A name or an id may hold a colon too.
        return row -> row.fields().entrySet().stream()
                        .anyMatch(field -> field.getKey().equalsIgnoreCase(key) && fits.test(field.getValue()))
                || (key.equalsIgnoreCase("team") && fits.test(row.team()))
                || mentions(row, term.group(), notes);
    }

    private static Predicate<ShotRow> during(Matcher time, double startMs) {
        double fromMs = startMs + milliseconds(time.group(1));
        double nearMs = time.group(1).contains(".") ? NEAR_FRACTION_MS : NEAR_MS;
        // The end of a range includes its whole second.
        Span span = time.group(2) == null
                ? new Span(fromMs - nearMs, fromMs + nearMs)
                : new Span(fromMs, Math.nextDown(startMs + Math.floor(milliseconds(time.group(2)) / 1000 + 1) * 1000));
        return row -> span.contains(row.timeMs());
    }

    private static double milliseconds(String clock) {
        return 1000
                * Splitter.on(':')
                        .splitToStream(clock)
                        .mapToDouble(Double::parseDouble)
                        .reduce(0, (sum, part) -> sum * 60 + part);
    }

    private static boolean mentions(ShotRow row, String word, Function<ShotRow, @Nullable String> notes) {
        return contains(row.shooter(), word)
                || contains(row.target(), word)
                || contains(row.hitbox(), word)
                || contains(row.outcomeText(), word)
                || contains(row.id(), word)
                || contains(row.weapon(), word)
                || contains(row.group(), word)
                || contains(Strings.nullToEmpty(notes.apply(row)), word)
                || (!row.fields().isEmpty() && row.fields().values().stream().anyMatch(value -> contains(value, word)));
    }

    private static boolean contains(String text, String word) {
        for (int at = text.length() - word.length(); at >= 0; at--) {
            if (text.regionMatches(true, at, word, 0, word.length())) {
                return true;
            }
        }
        return false;
    }
}
