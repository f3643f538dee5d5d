package dev.rewound.bench;

import com.google.common.collect.Multimap;
import com.google.common.math.Quantiles;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints Markdown a row at a time, so that a long run shows what it has. */
final class Table {
    private Table() {}

    static void head(String... names) {
        System.out.println();
        row((Object[]) names);
        System.out.println("|" + " --- |".repeat(names.length));
    }

    static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Table::cell).collect(Collectors.joining(" | ", "| ", " |")));
    }

    /** A row for each step, from its times in milliseconds. */
    static void ofTimes(Multimap<String, Double> millis) {
        head("Step", "Median (ms)", "Least", "Most");
        millis.asMap()
                .forEach((step, times) ->
                        row(step, Quantiles.median().compute(times), Collections.min(times), Collections.max(times)));
    }

    private static String cell(Object value) {
        if (value.equals(Double.NaN)) {
            return "";
        }
        return value instanceof Double number
                ? String.format(Locale.ROOT, number >= 100 ? "%,.0f" : number >= 10 ? "%.1f" : "%.3f", number)
                : value.toString();
    }

    /** By nearest rank, as the peer does. */
    static double percentile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.ceil(sorted.length * share) - 1];
    }
}
