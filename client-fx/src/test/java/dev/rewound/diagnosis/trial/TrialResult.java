package dev.rewound.diagnosis.trial;

import dev.rewound.diagnosis.Diagnosis;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the diagnosis did on one game.
 *
 * @param plantings one for each planted fault
 * @param wronglyNamed causes that were named and not planted; {@code unknown} is none, nor is {@code trace-incomplete} for a log that leaves out view times or a {@link PassThrough}
 */
record TrialResult(
        long seed, String game, List<Planting> plantings, List<String> wronglyNamed, List<Finding> findings) {
    /** A fault counts towards the figures if it changes at least this many verdicts. */
    static final int ENOUGH = 15;

    /**
     * @param changed how many verdicts the fault changes
     * @param named whether its cause was named
     * @param withLimit whether its limit, or the lack of one, was right too
     */
    record Planting(Planted fault, int changed, boolean named, boolean withLimit) {}

    static TrialResult of(long seed, PassThrough passThrough) {
        FaultyGame game = new FaultyGame(seed, passThrough);
        List<Finding> findings = diagnose(game.trace()).findings();
        List<Planting> plantings = new ArrayList<>();
        for (Planted fault : game.engine.faults()) {
            List<Finding> ofCause = findings.stream()
                    .filter(finding -> finding.cause().label().equals(fault.bug().cause))
                    .toList();
            List<Firing> changed = game.changedBy(fault);
            plantings.add(new Planting(
                    fault,
                    changed.size(),
                    !ofCause.isEmpty(),
                    ofCause.size() == 1
                            && limitIsRight(game, fault, ofCause.get(0).only())));
        }
        List<String> wronglyNamed = findings.stream()
                .filter(finding -> finding.cause().named())
                .filter(finding -> (game.log.views && passThrough == PassThrough.NOTHING)
                        || finding.cause() != Cause.TRACE_INCOMPLETE)
                .map(finding -> finding.cause().label())
                .filter(cause -> game.engine.faults().stream()
                        .noneMatch(fault -> fault.bug().cause.equals(cause)))
                .distinct()
                .toList();
        return new TrialResult(seed, game.toString(), plantings, wronglyNamed, findings);
    }

    /**
     * A list of ids must hold no wrong one, and may lack only one for which fewer than three verdicts changed. A time
     * must be within a tenth of the match.
     */
    private static boolean limitIsRight(FaultyGame game, Planted fault, @Nullable Limit limit) {
        if (limit == null || !limit.kind().label().equals(fault.only())) {
            return limit == null && fault.only() == null;
        }
        if (limit.kind().isTime()) {
            return Math.abs(limit.timeMs() - game.log.originMs - fault.timeMs()) <= game.engine.world().lengthMs / 10;
        }
        return fault.ids().containsAll(limit.ids())
                && fault.ids().stream().allMatch(id -> limit.ids().contains(id) || game.changedFor(fault, id) < 3);
    }

    /** Whether it has this many faults, and each changes enough verdicts. */
    boolean counts(int faults) {
        return plantings.size() == faults && plantings.stream().allMatch(planting -> planting.changed >= ENOUGH);
    }

    boolean allFound() {
        return plantings.stream().allMatch(Planting::withLimit);
    }

    @Override
    public String toString() {
        return "Seed " + seed + ": " + game + ", changing "
                + plantings.stream().map(Planting::changed).toList()
                + findings.stream()
                        .map(finding -> "\n    " + finding.cause().label() + " (" + finding.explains() + "): "
                                + finding.statement() + " " + finding.doubt())
                        .collect(Collectors.joining());
    }

    private static Diagnosis diagnose(Trace match) {
        Diagnosis.Builder builder = new Diagnosis.Builder();
        match.shots().forEach(shot -> builder.add(match, match.review(shot)));
        return builder.build();
    }
}
