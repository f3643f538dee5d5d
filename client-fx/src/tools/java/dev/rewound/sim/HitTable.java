package dev.rewound.sim;

import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.rewind.Rule;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Prints each rule's lost and gifted hits by link, as Markdown. */
final class HitTable {
    private static final int MATCH_SECONDS = 300;
    private static final List<String> REFUSALS = List.of("shooter-dead", "match-over", "view-too-old");

    private record Row(String name, Link link, boolean stalls) {}

    private HitTable() {}

    /** Says whether every shot was judged as drawn, and refused only as it should be. */
    static boolean print(List<Link> measured, long shots, PrintStream out) {
        List<Row> rows = rows(measured);
        List<HitTrial> trials = rows.parallelStream()
                .map(row -> measure(row.link(), shots / rows.size() + 1))
                .toList();
        out.printf(
                Locale.ROOT,
                "Hits lost / gifted / moved to another hitbox, in %,d judged shots%n%n",
                trials.stream().mapToLong(trial -> trial.judged).sum());
        out.println("| Link | Shots | Drawn hits | "
                + Arrays.stream(Rule.values())
                        .map(rule -> "`" + rule.label() + "`")
                        .collect(Collectors.joining(" | "))
                + " | Refused: shooter dead / match over / view too old / other |");
        out.println("| --- |" + " ---: |".repeat(3 + Rule.values().length));
        boolean held = true;
        for (int i = 0; i < rows.size(); i++) {
            out.println(line(rows.get(i), trials.get(i)));
            Set<String> allowed = Set.copyOf(REFUSALS.subList(0, rows.get(i).stalls() ? 3 : 2));
            held &= trials.get(i).errors.get(Rule.EXACT).total() == 0
                    && allowed.containsAll(trials.get(i).refusals.keySet());
        }
        return held;
    }

    private static List<Row> rows(List<Link> measured) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("0 ms", Link.NONE, false));
        rows.add(new Row("`broadband`", LinkProfile.BROADBAND.link(), false));
        rows.add(new Row("100 ms, uniform ±25", Link.parse("rtt=100 jitter=25 shape=uniform"), false));
        rows.add(new Row("250 ms, exponential 25", Link.parse("rtt=250 jitter=25 shape=exponential"), false));
        rows.add(new Row("500 ms, uniform ±25", ClockTable.UNIFORM, false));
        rows.add(new Row("500 ms, exponential 25", ClockTable.EXPONENTIAL, false));
        rows.add(new Row("100 ms, 5% lost", Link.parse("rtt=100 loss=5"), false));
        rows.add(new Row("100 ms, 5% lost in bursts of 150 ms", Link.parse("rtt=100 loss=5 burst=150"), true));
        rows.add(new Row(
                "100 ms, uniform ±25, 10% each lost, reordered and doubled",
                Link.parse("rtt=100 jitter=25 loss=10 reorder=10 duplicate=10"), true));
        rows.add(new Row("`wifi`", LinkProfile.WIFI.link(), true));
        rows.add(new Row("`mobile`", LinkProfile.MOBILE.link(), true));
        measured.forEach(link -> rows.add(new Row(link.toString(), link, true)));
        return rows;
    }

    private static HitTrial measure(Link link, long shots) {
        HitTrial trial = new HitTrial();
        for (long seed = 1; trial.judged < shots; seed++) {
            trial.play(seed, link, MATCH_SECONDS, UnaryOperator.identity());
        }
        return trial;
    }

    private static String line(Row row, HitTrial trial) {
        List<String> cells = new ArrayList<>(List.of(row.name(), counts(trial.judged), counts(trial.drawnHits)));
        trial.errors.values().forEach(errors -> cells.add(counts(errors.lost, errors.gifted, errors.moved)));
        long[] refused = Arrays.copyOf(
                REFUSALS.stream()
                        .mapToLong(reason -> trial.refusals.getOrDefault(reason, 0L))
                        .toArray(),
                4);
        refused[3] = trial.refusals.values().stream().mapToLong(count -> count).sum()
                - Arrays.stream(refused).sum();
        cells.add(counts(refused));
        return "| " + String.join(" | ", cells) + " |";
    }

    private static String counts(long... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%,d", value))
                .collect(Collectors.joining(" / "));
    }
}
