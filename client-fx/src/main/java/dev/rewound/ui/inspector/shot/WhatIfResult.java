package dev.rewound.ui.inspector.shot;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Sweep;
import dev.rewound.ui.inspector.format.Readouts;
import org.jspecify.annotations.Nullable;

/**
 * The chosen shot at a rewind that the user is trying.
 *
 * @param look null if the target was not there
 */
public record WhatIfResult(double rewindMs, @Nullable TargetPlacement look, boolean hits, String result) {
    public static WhatIfResult of(ShotStudy study, Sweep sweep, double rewindMs) {
        TargetPlacement look = TargetPlacement.of(study, study.sight(sweep.moment(rewindMs)));
        Verdict verdict = sweep.verdict(rewindMs);
        return new WhatIfResult(
                rewindMs,
                look,
                verdict.actor() != null,
                look == null ? Readouts.result(verdict, study.trace(), study.target()) : look.result());
    }
}
