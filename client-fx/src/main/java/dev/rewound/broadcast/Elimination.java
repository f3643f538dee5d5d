package dev.rewound.broadcast;

import org.jspecify.annotations.Nullable;

/**
 * A kill in a trace.
 *
 * @param shot the index of the fatal shot, or -1 if the trace lacks it
 * @param streak the killer's kills since their last death, this one included
 */
public record Elimination(double timeMs, String killer, String victim, String hitbox, int shot, int streak) {
    public boolean involves(@Nullable String actor) {
        return killer.equals(actor) || victim.equals(actor);
    }
}
