package dev.rewound.rewind;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;

/**
 * What is fired, apart from where it goes.
 *
 * @param radius of the sphere that is swept; 0 for a ray
 * @param ignore ids of the actors and names of the obstacles that it passes through
 * @param teammates ids of the actors on the shooter's team
 * @param onTeammate what they do to it
 * @param reported the hits that the game reported. Only the game knows how far its bullet penetrates, so the judge looks
 *     for as many hits, and for at least one. It hits an actor once unless these name it more often. Where it enters
 *     several hitboxes at the very same distance, any order is right, and the judge takes this one.
 */
public record Bullet(
        double radius, Set<String> ignore, Set<String> teammates, Contact onTeammate, List<Verdict> reported) {
    /** A thin ray that stops at its first hit. */
    public static final Bullet PLAIN = new Bullet(0, Set.of(), Set.of(), Contact.HIT, List.of());

    /** What an actor does to it. */
    public Contact contact(String actor, boolean cover) {
        if (ignore.contains(actor)) {
            return Contact.PASS;
        }
        if (onTeammate != Contact.HIT && teammates.contains(actor)) {
            return onTeammate;
        }
        return cover ? Contact.BLOCK : Contact.HIT;
    }

    /** The same bullet, which also passes through these actors. */
    public Bullet ignoring(Set<String> actors) {
        return new Bullet(radius, Sets.union(ignore, actors).immutableCopy(), teammates, onTeammate, reported);
    }

    int mostHits() {
        return Math.max(1, reported.size());
    }

    int mostHitsOn(String actor) {
        int count = 0;
        for (Verdict hit : reported) {
            count += actor.equals(hit.actor()) ? 1 : 0;
        }
        return Math.max(1, count);
    }

    /** An impact's place among the reported hits, or their number if it is none of them. */
    int reportedPlace(Impact impact) {
        int place = 0;
        while (place < reported.size() && !reported.get(place).isHitOn(impact.actor(), impact.name())) {
            place++;
        }
        return place;
    }
}
