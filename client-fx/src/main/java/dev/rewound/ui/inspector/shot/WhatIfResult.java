package dev.rewound.ui.inspector.shot;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Sweep;
import dev.rewound.ui.inspector.format.Readouts;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The chosen shot at a rewind that the user is trying.
 *
 * @param placement null if the target was not there
 */
public record WhatIfResult(double rewindMs, @Nullable TargetPlacement placement, boolean hits, String result) {
    public static WhatIfResult of(ShotStudy study, Sweep sweep, double rewindMs) {
        TargetPlacement placement = TargetPlacement.of(study, study.sight(sweep.moment(rewindMs)), Set.of());
        Verdict verdict = sweep.verdict(rewindMs);
        return new WhatIfResult(
                rewindMs,
                placement,
                verdict.actor() != null,
                placement == null ? Readouts.result(verdict, study.trace(), study.target()) : placement.result());
    }
}
