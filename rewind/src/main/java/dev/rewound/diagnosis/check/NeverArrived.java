package dev.rewound.diagnosis.check;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Reservoir;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.finding.ShotSample;
import dev.rewound.diagnosis.finding.SymptomLimit;
import dev.rewound.trace.analysis.Words;
import java.util.List;
import java.util.Optional;

/** Shots that a client fired and the server has no record of. */
public final class NeverArrived {
    private NeverArrived() {}

    public static Optional<DraftFinding> find(ShotSample sample) {
        Reservoir lost = sample.neverArrived();
        if (lost.total() == 0) {
            return Optional.empty();
        }
        Limit limit = SymptomLimit.of(
                lost.shots().stream().map(ShotLabels::of).toList(),
                sample.arrived().map(ShotLabels::of).toList());
        int hits = sample.disputedAndNeverArrived();
        boolean noneJoined = sample.arrived().allMatch(shot -> shot.review().client() == null);
        return Optional.of(new DraftFinding(
                Cause.NEVER_ARRIVED,
                limit,
                List.of(),
                "The server has no record of " + Words.count(lost.total(), "shot")
                        + (lost.total() == 1 ? " that a client fired" : " that clients fired")
                        + Phrases.scope(lost.shots().get(0).trace(), limit) + ".",
                hits == 0
                        ? "No hit was lost by it."
                        : "That explains " + Words.count(hits, "dispute") + ", where the shooter saw a hit.",
                noneJoined ? "No shot is in both logs, so the two sides may number their shots differently." : "",
                Cause.NEVER_ARRIVED.advice(),
                shot -> shot.review().neverArrived(),
                shot -> shot.review().disputed() ? 1 : 0));
    }
}
