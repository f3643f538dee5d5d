package dev.rewound.diagnosis.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.Size;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.trace.Reviewer;
import dev.rewound.trace.analysis.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A server whose history is too short for its players' pings, and which refuses their shots. */
public final class RefusedAsTooOld {
    private static final int FEWEST_WITHOUT_REASON = 5;

    private RefusedAsTooOld() {}

    public static Optional<DraftFinding> find(ShotSample sample) {
        double oldestAcceptedMs = sample.arrived()
                .filter(shot -> shot.review().server() != null && !shot.refused())
                .mapToDouble(RefusedAsTooOld::ageMs)
                .max()
                .orElse(0);
        Predicate<ReviewedShot> tooOld = shot -> shot.review().disputed()
                && shot.refused()
                && (saysTooOld(shot) || (oldestAcceptedMs > 0 && ageMs(shot) > oldestAcceptedMs));
        List<ReviewedShot> shots =
                sample.disputed().shots().stream().filter(tooOld).toList();
        long refusals =
                sample.disputed().shots().stream().filter(ReviewedShot::refused).count();
        // Some refusals for other reasons are bound to be the oldest shots.
        if (shots.stream().noneMatch(RefusedAsTooOld::saysTooOld)
                && (shots.size() < FEWEST_WITHOUT_REASON || shots.size() * 2L < refusals)) {
            return Optional.empty();
        }
        double youngestMs =
                shots.stream().mapToDouble(RefusedAsTooOld::ageMs).min().orElseThrow();
        double declaredMs = shots.get(0).trace().header().maxRewindMs();
        Size window = Double.isFinite(declaredMs)
                ? new Size("cap", Unit.MS, declaredMs, declaredMs, declaredMs)
                : new Size("cap", Unit.MS, Math.floor(youngestMs), Math.min(oldestAcceptedMs, youngestMs), youngestMs);
        return Optional.of(new DraftFinding(
                Cause.REWIND_AMOUNT,
                null,
                List.of(window),
                "The server refuses shots whose view is more than " + Words.ms(window.value())
                        + " old, and players saw further back than that.",
                "",
                "",
                "Keep a longer history if these players' pings are to be supported.",
                tooOld,
                RefusedAsTooOld::ageMs));
    }

    private static boolean saysTooOld(ReviewedShot shot) {
        return Reviewer.VIEW_TOO_OLD.equals(shot.review().verdict().reason())
                || (Reviewer.VIEW_TOO_OLD.equals(
                                requireNonNull(shot.review().server()).reason())
                        && ageMs(shot) > 0);
    }

    private static double ageMs(ReviewedShot shot) {
        return requireNonNullElse(shot.review().rewindMs(), 0.0);
    }
}
