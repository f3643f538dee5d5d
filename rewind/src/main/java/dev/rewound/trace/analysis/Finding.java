package dev.rewound.trace.analysis;

import dev.rewound.trace.Span;
import org.jspecify.annotations.Nullable;

/**
 * What explains one side's results: the server's verdicts, or the clients' claims.
 *
 * @param formula for {@link Kind#PATTERN} and {@link Kind#TIE}, the rewind that fits best
 * @param constantsMs with a formula, the constants that fit as well
 * @param explained how many of the {@code examined} results the formula or rule gives
 */
public record Finding(
        Kind kind,
        @Nullable Formula formula,
        @Nullable Span constantsMs,
        int explained,
        int examined,
        String sentence) {
    public enum Kind {
        /** Every result agrees with Rewound's. */
        NO_FAULT,
        TOO_FEW,
        NO_PATTERN,
        PATTERN,
        /** Formulas of different kinds fit equally well. */
        TIE,
        /** A Rewound match that was played by a guessing rule. */
        RULE
    }
}
