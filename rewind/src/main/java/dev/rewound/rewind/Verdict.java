package dev.rewound.rewind;

import org.jspecify.annotations.Nullable;

/**
 * What became of a shot.
 *
 * @param actor who was hit
 * @param hitbox where
 * @param distance from the start to the hitbox or obstacle
 * @param reason why it was rejected
 */
public record Verdict(
        Outcome outcome,
        @Nullable String actor,
        @Nullable String hitbox,
        @Nullable Double distance,
        @Nullable String reason) {
    public static final Verdict MISS = new Verdict(Outcome.MISS, null, null, null, null);

    public static Verdict rejected(String reason) {
        return new Verdict(Outcome.REJECTED, null, null, null, reason);
    }
}
