package dev.rewound.diagnosis.check;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.DraftFinding;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.trace.analysis.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hits that the server refused for a reason that it gave, such as that the shooter had already died. */
public final class Refused {
    private Refused() {}

    public static Optional<DraftFinding> find(List<ReviewedShot> unexplained) {
        List<ReviewedShot> shots =
                unexplained.stream().filter(Refused::withReason).toList();
        if (shots.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new DraftFinding(
                Cause.REFUSED,
                null,
                List.of(),
                "The server refused shots that hit on the shooter's screen, and said why.",
                Unexplained.commonest(shots, shot -> "the reason was: " + Words.reason(reason(shot))),
                "",
                Cause.REFUSED.advice(),
                Refused::withReason,
                shot -> 0));
    }

    private static boolean withReason(ReviewedShot shot) {
        return shot.review().disputed() && shot.refused() && !Strings.isNullOrEmpty(reason(shot));
    }

    private static @Nullable String reason(ReviewedShot shot) {
        return requireNonNull(shot.review().server()).reason();
    }
}
