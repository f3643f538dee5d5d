package dev.rewound.report;

import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.trace.analysis.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A playtest against an earlier one.
 *
 * @param changes the earlier findings in order, and then the new ones
 */
public record Comparison(Rate before, Rate now, List<Change> changes) {
    /** A fault is gone only if, at its earlier rate, it would have caused at least this many disputes. */
    private static final double ENOUGH_TO_SHOW = 8;

    /** Whether a finding is still there in the new playtest. */
    public enum FindingStatus {
        GONE("Gone"),
        /** It is not named now, but the new playtest could not have shown that it is gone. */
        UNTESTED("Untested"),
        REMAINS("Remains"),
        NEW("New");

        private final String title;

        FindingStatus(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One finding and its status.
     *
     * @param finding the new one, unless it is gone or untested
     * @param note a sentence of evidence
     */
    public record Change(FindingStatus status, Finding finding, String note) {}

    public static Comparison of(Diagnosis before, Diagnosis now) {
        List<Change> changes = new ArrayList<>();
        List<Finding> unmatched = new ArrayList<>(named(now));
        for (Finding old : named(before)) {
            Optional<Finding> same =
                    unmatched.stream().filter(finding -> same(old, finding)).findFirst();
            same.ifPresent(unmatched::remove);
            changes.add(same.map(finding -> new Change(
                            FindingStatus.REMAINS,
                            finding,
                            shots(old) + " before, and " + Words.number(finding.explains()) + " now."))
                    .orElseGet(() -> notNamed(old, before, now)));
        }
        unmatched.forEach(finding -> changes.add(new Change(FindingStatus.NEW, finding, shots(finding) + " now.")));
        return new Comparison(
                new Rate(before.disputed(), before.compared()), new Rate(now.disputed(), now.compared()), changes);
    }

    private static List<Finding> named(Diagnosis diagnosis) {
        return diagnosis.findings().stream()
                .filter(finding -> finding.cause().named())
                .toList();
    }

    /** One cause is the same finding unless its limits name different ids of one kind. */
    private static boolean same(Finding old, Finding finding) {
        Limit a = old.only();
        Limit b = finding.only();
        boolean apart = a != null
                && b != null
                && a.kind() == b.kind()
                && a.kind() != Limit.Kind.MATCH
                && !a.kind().isTime()
                && Collections.disjoint(a.ids(), b.ids());
        return old.cause() == finding.cause() && !apart;
    }

    private static String shots(Finding finding) {
        return Words.count(
                finding.explains(), finding.cause() == Cause.TRACE_INCOMPLETE ? "unconfirmed shot" : "dispute");
    }

    private static Change notNamed(Finding old, Diagnosis before, Diagnosis now) {
        double expected = old.explains() * now.shotsThatCouldShow(old) / Math.max(1, before.shotsThatCouldShow(old));
        int unexplained = now.findings().stream()
                .filter(finding -> finding.cause() == Cause.UNKNOWN)
                .mapToInt(Finding::explains)
                .sum();
        String expectation =
                "At its earlier rate it would have shown in about " + Words.count(Math.round(expected), "shot");
        if (expected < ENOUGH_TO_SHOW) {
            return new Change(
                    FindingStatus.UNTESTED,
                    old,
                    expectation + ", which is too few to tell. Play more shots like those that showed it.");
        }
        return unexplained * 2 > expected
                ? new Change(
                        FindingStatus.UNTESTED,
                        old,
                        expectation + ", and " + Words.number(unexplained)
                                + " are unexplained, so it may be among them.")
                : new Change(FindingStatus.GONE, old, expectation + ".");
    }

    /** "fell", "rose" or "unclear". */
    public String trend() {
        return now.clearlyBelow(before) ? "fell" : before.clearlyBelow(now) ? "rose" : "unclear";
    }

    public String trendSentence() {
        if (before.outOf() == 0 || now.outOf() == 0) {
            return "The rates cannot be compared.";
        }
        return trend().equals("unclear")
                ? "The difference in the share of disputed shots could be chance."
                : "The share of disputed shots " + trend() + " by more than chance would explain.";
    }
}
