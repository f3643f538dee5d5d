package dev.rewound.rewind;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import java.util.List;

/** The one judge of what a ray hits. */
public final class Judge {
    private Judge() {}

    /**
     * A ray that enters no hitbox is a miss; otherwise the nearest thing that it enters decides. Between actors that are equally near, the lower id does, so that their order is of no account.
     *
     * @param figures everyone but the shooter
     * @param blockedAt where another engine's ray met its level, or {@link Shape#NEVER}
     */
    public static Verdict judge(Ray ray, List<Figure> figures, List<Solid> obstacles, double blockedAt) {
        Verdict hit = Verdict.MISS;
        double nearest = Shape.NEVER;
        double wall = blockedAt;
        for (Figure figure : figures) {
            if (figure.cover()) {
                wall = Math.min(wall, firstEntry(ray, figure.hitboxes()));
                continue;
            }
            for (Solid hitbox : figure.hitboxes()) {
                double distance = hitbox.shape().entry(ray);
                if (distance < nearest
                        || (distance == nearest
                                && hit.actor() != null
                                && figure.actor().compareTo(hit.actor()) < 0)) {
                    nearest = distance;
                    hit = new Verdict(Outcome.HIT, figure.actor(), hitbox.name(), distance, null);
                }
            }
        }
        if (nearest == Shape.NEVER) {
            return hit;
        }
        wall = Math.min(wall, firstEntry(ray, obstacles));
        return wall < nearest ? new Verdict(Outcome.BLOCKED, null, null, wall, null) : hit;
    }

    /** The distance to the first of these that the ray enters, or {@link Shape#NEVER}. */
    public static double firstEntry(Ray ray, List<Solid> solids) {
        double nearest = Shape.NEVER;
        for (Solid solid : solids) {
            nearest = Math.min(nearest, solid.shape().entry(ray));
        }
        return nearest;
    }
}
