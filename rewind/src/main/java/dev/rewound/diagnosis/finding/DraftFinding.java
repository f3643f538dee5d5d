package dev.rewound.diagnosis.finding;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A finding before its shots are counted. Its functions may be called on any thread.
 *
 * @param only with a time from the start of the match
 * @param support sentences of evidence besides the count; may be empty
 * @param explains whether it accounts for a shot that is disputed, unconfirmed or never arrived
 * @param clarity how well one of its shots shows it, on any scale
 */
public record DraftFinding(
        Cause cause,
        @Nullable Limit only,
        List<Size> sizes,
        String statement,
        String support,
        String doubt,
        String advice,
        Predicate<ReviewedShot> explains,
        ToDoubleFunction<ReviewedShot> clarity) {}
