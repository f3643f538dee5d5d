package dev.rewound.trace;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A shot judged again.
 *
 * @param rule the rule that was used, which is {@code ping-delay} where {@code exact} found no view
 * @param moment where the targets were put, if the shot has times
 */
public record Review(Shot shot, Rule rule, @Nullable Moment moment, Verdict verdict) {
    /** Whether any two of the client's claim, the server's result and this verdict differ. */
    public boolean disputed() {
        return differ(shot.claimed(), verdict)
                || differ(shot.recorded(), verdict)
                || differ(shot.claimed(), shot.recorded());
    }

    /** Whether both are known and differ on who was hit, or on the hitbox where both name one. */
    public static boolean differ(@Nullable Verdict a, @Nullable Verdict b) {
        if (a == null || b == null) {
            return false;
        }
        if (a.actor() == null || b.actor() == null) {
            return a.actor() != null || b.actor() != null;
        }
        return !a.actor().equals(b.actor())
                || (a.hitbox() != null && b.hitbox() != null && !a.hitbox().equals(b.hitbox()));
    }

    /** How far before its arrival the targets were put. */
    public @Nullable Double rewindMs() {
        Double receivedMs = shot.timing().receivedMs();
        return moment == null || receivedMs == null ? null : receivedMs - moment.timeMs();
    }

    /** The first of this verdict, the claim and the server's result to name someone; else this verdict. */
    public Verdict anyHit() {
        if (verdict.actor() != null) {
            return verdict;
        }
        if (shot.claimed() != null && shot.claimed().actor() != null) {
            return shot.claimed();
        }
        return shot.recorded() != null && shot.recorded().actor() != null ? shot.recorded() : verdict;
    }
}
