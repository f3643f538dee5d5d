package dev.rewound.diagnosis.finding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cause, and the evidence for it. Each text is whole sentences, and may hold names from the trace.
 *
 * @param only null unless the fault is limited. A time is on the trace's clock, or from each match's start if there are
 *     several matches
 * @param sizes the fault's numbers, if it has any
 * @param explains how many disputed shots it explains; for {@code trace-incomplete}, how many unconfirmed ones
 * @param estimated whether that count is scaled up from a sample
 * @param statement what is wrong
 * @param evidence the disputes that it explains, and the agreements that it keeps
 * @param doubt what the shots cannot rule out, and how to tell; may be empty
 * @param advice what usually causes it in code, or what to log; may be empty
 * @param clearest up to three of its shots, the clearest first
 */
public record Finding(
        Cause cause,
        @Nullable Limit only,
        List<Size> sizes,
        int explains,
        boolean estimated,
        String statement,
        String evidence,
        String doubt,
        String advice,
        List<ReviewedShot> clearest) {

    /** All of it as one paragraph. */
    public String text() {
        return Phrases.paragraph(statement, evidence, doubt, advice);
    }
}
