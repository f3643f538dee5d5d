package dev.rewound.broadcast;

import dev.rewound.trace.analysis.Approach;
import dev.rewound.trace.analysis.Words;
import java.util.Optional;

/**
 * The words under a replay.
 *
 * @param behindCover whether the target had already reached cover
 */
public record ReplayCaption(String headline, String sentence, boolean behindCover) {
    /** A target that moved less stood still, as far as anyone can see. */
    private static final double STILL_METRES = 0.05;

    /** How the target is spoken of: with its verb at the start of a sentence and within one, and as a pronoun. */
    private record Victim(String opening, String within, String pronoun) {}

    /** For a viewer, who knows both players by name. */
    public static ReplayCaption of(ShotReplay replay) {
        String shooter = Words.name(replay.trace(), replay.shooter());
        String target = Words.name(replay.trace(), replay.target());
        String screen = "On " + shooter + "'s screen, " + Words.ms(replay.behindMs()) + " behind, ";
        Approach miss =
                replay.hitbox() == null ? replay.study().approach(replay.study().seen()) : null;
        if (miss != null) {
            return new ReplayCaption(
                    shooter + " misses " + target,
                    screen + "the shot passed " + Words.part(replay.trace(), miss.actor(), miss.hitbox()) + " by "
                            + Words.length(replay.trace(), miss.gap()) + ".",
                    false);
        }
        return explained(
                replay,
                shooter + " eliminates " + target,
                screen,
                new Victim(target + " was", target + " was", "they"));
    }

    /** For the player who was killed. */
    public static ReplayCaption forVictim(ShotReplay replay) {
        String screen = "On their screen, " + Words.ms(replay.behindMs()) + " behind, ";
        String headline = "Eliminated by " + Words.name(replay.trace(), replay.shooter());
        return explained(replay, headline, screen, new Victim("You were", "you were", "you"));
    }

    private static ReplayCaption explained(ShotReplay replay, String headline, String screen, Victim victim) {
        Optional<ShotReplay.Cover> cover = replay.cover();
        if (cover.isPresent()) {
            String why = replay.hiddenFromShooter()
                    ? "The server rewound " + Words.ms(replay.rewindMs()) + ", to when "
                    : screen;
            return new ReplayCaption(
                    headline,
                    victim.opening() + " behind the " + cover.get().name() + " for "
                            + Words.ms(cover.get().forMs()) + ". " + why + victim.within() + " not.",
                    true);
        }
        double moved = replay.reallyAt(0)
                .flatMap(really -> replay.reallyAt(replay.behindMs())
                        .map(seen -> seen.feet().distanceTo(really.feet())))
                .orElse(0.0);
        String where = moved < STILL_METRES
                ? " in the same place."
                : " " + Words.length(replay.trace(), moved) + " from where " + victim.pronoun() + " really stood.";
        return new ReplayCaption(headline, screen + victim.within() + where, false);
    }
}
