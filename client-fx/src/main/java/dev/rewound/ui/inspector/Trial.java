package dev.rewound.ui.inspector;

import dev.rewound.rewind.Verdict;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Sweep;
import org.jspecify.annotations.Nullable;

/**
 * The chosen shot at a rewind that the user is trying.
 *
 * @param look null if the target was not there
 */
record Trial(double rewindMs, @Nullable Look look, boolean hits, String result) {
    static Trial of(ShotStudy study, Sweep sweep, double rewindMs) {
        Look look = Look.of(study, study.sight(sweep.moment(rewindMs)));
        Verdict verdict = sweep.verdict(rewindMs);
        return new Trial(
                rewindMs,
                look,
                verdict.actor() != null,
                look == null ? Readouts.result(verdict, study.trace(), study.target()) : look.result());
    }
}
