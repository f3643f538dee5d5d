package dev.rewound.diagnosis.trial;

import dev.rewound.diagnosis.finding.Cause;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Plays seeded faulty games through the diagnosis, and prints the table in docs/diagnosis.md. The properties {@code first} and {@code games} choose the
 * seeds. Games that went wrong are listed on standard error. The property {@code print} prints one seed's trace instead.
 * The property {@code through} names a {@link PassThrough}, and {@code correct} skips the seeds whose games have a fault.
 */
public final class DiagnosisTrial {
    private static final PassThrough PASS_THROUGH =
            PassThrough.valueOf(System.getProperty("through", "nothing").toUpperCase(Locale.ROOT));

    private DiagnosisTrial() {}

    public static void main(String[] arguments) {
        Long printed = Long.getLong("print");
        if (printed != null) {
            System.out.print(new FaultyGame(printed, PASS_THROUGH).jsonLines());
            return;
        }
        long[] seeds = LongStream.iterate(Long.getLong("first", 200_000), seed -> seed + 1)
                .filter(seed -> !Boolean.getBoolean("correct") || FaultyGame.correct(seed))
                .limit(Long.getLong("games", 1000))
                .toArray();
        printTable(
                LongStream.of(seeds).parallel().mapToObj(DiagnosisTrial::play).toList());
    }

    private static TrialResult play(long seed) {
        TrialResult result = TrialResult.of(seed, PASS_THROUGH);
        if (!result.wronglyNamed().isEmpty() || ((result.counts(1) || result.counts(2)) && !result.allFound())) {
            System.err.println((result.wronglyNamed().isEmpty() ? "Missed. " : "Wrong. ") + result);
        }
        return result;
    }

    private static void printTable(List<TrialResult> results) {
        System.out.println("| Fault put in | Games | Cause named | Cause and scope named | Another cause named |");
        System.out.println("| --- | --- | --- | --- | --- |");
        List<TrialResult> singles =
                results.stream().filter(result -> result.counts(1)).toList();
        for (Cause cause : EnumSet.complementOf(EnumSet.of(Cause.REFUSED, Cause.UNKNOWN))) {
            row(
                    "`" + cause.label() + "`",
                    singles.stream()
                            .filter(result -> result.plantings()
                                    .get(0)
                                    .fault()
                                    .bug()
                                    .cause
                                    .equals(cause.label()))
                            .toList());
        }
        row("**One fault**", singles);
        row(
                "**Two faults**",
                results.stream().filter(result -> result.counts(2)).toList());
        row(
                "A fault that changes fewer than 15 verdicts",
                results.stream()
                        .filter(result -> !result.counts(result.plantings().size()))
                        .toList());
        row(
                "No fault",
                results.stream().filter(result -> result.plantings().isEmpty()).toList());
        row("**All games**", results);
    }

    private static void row(String label, List<TrialResult> games) {
        if (games.isEmpty()) {
            return;
        }
        boolean planted = games.stream().noneMatch(result -> result.plantings().isEmpty());
        String others = games.stream()
                .flatMap(result -> result.wronglyNamed().stream())
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %s | %s | %s |%n",
                label,
                games.size(),
                planted
                        ? share(games, result -> result.plantings().stream().allMatch(TrialResult.Planting::named))
                        : "",
                planted ? share(games, TrialResult::allFound) : "",
                share(games, result -> !result.wronglyNamed().isEmpty())
                        + (label.startsWith("`") && !others.isEmpty() ? ": " + others : ""));
    }

    private static String share(List<TrialResult> games, Predicate<TrialResult> test) {
        long count = games.stream().filter(test).count();
        return count == 0 ? "0" : String.format(Locale.ROOT, "%,d (%.1f%%)", count, 100.0 * count / games.size());
    }
}
