package dev.rewound.diagnosis.finding;

import dev.rewound.trace.record.Shot;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Limit} can select a shot by.
 *
 * @param target anyone who is said to be hit
 * @param sinceStartMs from the start of its match; NaN for a shot without a time
 */
public record ShotLabels(
        @Nullable String weapon,
        @Nullable String shooter,
        @Nullable String target,
        String match,
        double sinceStartMs) {

    public static ShotLabels of(ReviewedShot reviewed) {
        Shot shot = reviewed.shot();
        Double timeMs = shot.timeMs();
        return new ShotLabels(
                shot.weapon(),
                shot.shooter(),
                reviewed.review().anyHit().actor(),
                reviewed.trace().matchName(),
                timeMs == null ? Double.NaN : timeMs - reviewed.trace().span().fromMs());
    }

    /** Null where the shot has none, or the kind has no ids for a whole shot. */
    public @Nullable String id(Limit.Kind kind) {
        return switch (kind) {
            case WEAPON -> weapon;
            case SHOOTER -> shooter;
            case TARGET -> target;
            case MATCH -> match;
            case HITBOX, AFTER, BEFORE -> null;
        };
    }
}
