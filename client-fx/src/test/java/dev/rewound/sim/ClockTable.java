package dev.rewound.sim;

import dev.rewound.dial.LinkSource;
import dev.rewound.link.Jitter;
import dev.rewound.link.Link;
import dev.rewound.link.SyntheticLink;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Prints the p99 error of the clock estimator beside four baselines, as a Markdown table. The arguments are more links,
 * such as files of measured delays, and {@code -Dseeds=N} changes the 1,000 seeds. It fails if a target is missed.
 */
public final class ClockTable {
    static final Link UNIFORM = SyntheticLink.of(500_000, 25_000, Jitter.UNIFORM);
    static final Link EXPONENTIAL = SyntheticLink.of(500_000, 25_000, Jitter.EXPONENTIAL);
    static final Link BELL = SyntheticLink.of(500_000, 15_000, Jitter.BELL);
    static final Link NEARER = SyntheticLink.of(100_000, 25_000, Jitter.UNIFORM);
    private static final Link LOSSY = Link.parse("rtt=500 jitter=25 shape=uniform loss=5");
    private static final double NO_TARGET = Double.NaN;

    private ClockTable() {}

    public static void main(String[] links) {
        List<Link> measured = Arrays.stream(links).map(LinkSource::open).toList();
        System.exit(print(measured, Integer.getInteger("seeds", 1000), System.out) ? 0 : 1);
    }

    /** Returns whether every target held and true time never left the bound. */
    static boolean print(List<Link> measured, int seeds, PrintStream out) {
        out.printf(Locale.ROOT, "Clock error, p99 in ms over %,d seeds%n%n", seeds);
        out.println("| Case | Target | Rewound | " + String.join(" | ", ClockBaselines.NAMES) + " | Outside bound |");
        out.println("| --- |" + " ---: |".repeat(3 + ClockBaselines.NAMES.size()));
        boolean allHeld = true;
        for (ClockCase scenario : cases(measured)) {
            ClockErrors.Summary errors = ClockErrors.measure(scenario, seeds);
            boolean missed = errors.estimator() > scenario.targetMillis() || errors.outsideBound() > 0;
            allHeld &= !missed;
            out.printf(
                    Locale.ROOT,
                    "| %s | %s | **%s**%s | %s | %d |%n",
                    scenario.name(),
                    Double.isNaN(scenario.targetMillis()) ? "" : Math.round(scenario.targetMillis()),
                    millis(errors.estimator()),
                    missed ? " MISSED" : "",
                    errors.baselines().stream().map(ClockTable::millis).collect(Collectors.joining(" | ")),
                    errors.outsideBound());
        }
        return allHeld;
    }

    private static List<ClockCase> cases(List<Link> measured) {
        List<ClockCase> cases = new ArrayList<>();
        cases.addAll(jittery("Uniform", UNIFORM));
        cases.addAll(jittery("Exponential", EXPONENTIAL));
        cases.add(ClockCase.lobby("Uniform with 5% lost", LOSSY, 10, NO_TARGET));
        cases.add(ClockCase.match("Uniform with 5% lost", LOSSY, NO_TARGET));
        cases.add(ClockCase.lobby("Bell", BELL, 2, NO_TARGET));
        cases.add(ClockCase.lobby("Bell", BELL, 10, NO_TARGET));
        cases.add(ClockCase.match("Bell", BELL, NO_TARGET));
        cases.add(ClockCase.routeChange("Route change, 100 to 500 ms", NEARER, UNIFORM, 5));
        cases.add(ClockCase.routeChange("Route change, 500 to 100 ms", UNIFORM, NEARER, 5));
        cases.add(ClockCase.match("Zero round trip", Link.NONE, 1));
        for (Link link : measured) {
            cases.add(ClockCase.lobby(link.toString(), link, 10, 5));
            cases.add(ClockCase.match(link.toString(), link, 5));
        }
        return cases;
    }

    private static List<ClockCase> jittery(String name, Link link) {
        return List.of(
                ClockCase.lobby(name, link, 2, 5),
                ClockCase.lobby(name, link, 10, 1),
                ClockCase.match(name, link, 3),
                ClockCase.lateJoin(name, link, 3),
                ClockCase.hour(name, link, 3));
    }

    private static String millis(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : "%.1f", value);
    }
}
