package dev.rewound.rewind;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of a shot.
 *
 * @param actor who was hit
 * @param hitbox where
 * @param distance from the start to the hitbox or obstacle
 * @param reason why it was rejected or not judged, or why a hit did no damage
 * @param more the further hits of a bullet that goes through, in order
 */
public record Verdict(
        Outcome outcome,
        @Nullable String actor,
        @Nullable String hitbox,
        @Nullable Double distance,
        @Nullable String reason,
        List<Verdict> more) {
    public static final Verdict MISS = new Verdict(Outcome.MISS, null, null, null, null);

    /** The reason of a hit on someone who had only just spawned. */
    public static final String SPAWN_PROTECTED = "spawn-protected";

    /** The reason of a hit on a teammate while friendly fire is off. */
    public static final String TEAMMATE = "teammate";

    public Verdict(
            Outcome outcome,
            @Nullable String actor,
            @Nullable String hitbox,
            @Nullable Double distance,
            @Nullable String reason) {
        this(outcome, actor, hitbox, distance, reason, List.of());
    }

    public static Verdict rejected(String reason) {
        return new Verdict(Outcome.REJECTED, null, null, null, reason);
    }

    public static Verdict unjudged(String reason) {
        return new Verdict(Outcome.UNJUDGED, null, null, null, reason);
    }

    /** Every hit in order: this one, then {@link #more}. Empty if nobody was hit. */
    public List<Verdict> hits() {
        if (actor == null) {
            return List.of();
        }
        return more.isEmpty()
                ? List.of(this)
                : Stream.concat(Stream.of(this), more.stream()).toList();
    }

    /** Whether this is a hit on that actor, and on that hitbox if both name one. Hitbox names match in any case. */
    public boolean isHitOn(@Nullable String actor, @Nullable String hitbox) {
        return this.actor != null
                && this.actor.equals(actor)
                && (this.hitbox == null || hitbox == null || this.hitbox.equalsIgnoreCase(hitbox));
    }

    // Results are looked up as each shot is stored, and a record's own hashCode and equals are slow to compile.
    @Override
    public int hashCode() {
        return (Objects.hashCode(actor) * 31 + Objects.hashCode(hitbox)) * 31
                + Objects.hashCode(reason)
                + (more.isEmpty() ? 0 : more.hashCode());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Verdict o
                && outcome == o.outcome
                && Objects.equals(actor, o.actor)
                && Objects.equals(hitbox, o.hitbox)
                && Objects.equals(distance, o.distance)
                && Objects.equals(reason, o.reason)
                && (more.isEmpty() ? o.more.isEmpty() : more.equals(o.more));
    }
}
