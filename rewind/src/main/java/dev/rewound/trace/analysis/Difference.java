package dev.rewound.trace.analysis;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.trace.record.LoggedScene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part that differs most between the scene that a client drew and the one that its server tested.
 *
 * @param actor null for the muzzle
 * @param part a hitbox's name, or "muzzle"
 * @param distance the furthest that a point of it moved
 */
record Difference(@Nullable String actor, String part, double distance) {
    /** Looks only at what decides the shot: the muzzle, and in each scene the nearest hitbox and any that the shot touches. */
    static Difference between(LoggedScene seen, LoggedScene rewound, Bullet bullet) {
        Difference most = new Difference(null, "muzzle", seen.start().distanceTo(rewound.start()));
        for (List<LoggedScene> pair : List.of(List.of(seen, rewound), List.of(rewound, seen))) {
            LoggedScene scene = pair.get(0);
            Approach nearest = Approach.nearest(scene, bullet, null);
            for (Figure figure : scene.figures()) {
                for (Solid hitbox : figure.hitboxes()) {
                    boolean isNearest = nearest != null
                            && nearest.actor().equals(figure.actor())
                            && nearest.hitbox().equals(hitbox.name());
                    if (isNearest || touches(scene, bullet, figure, hitbox)) {
                        double distance = hitbox.distanceToNamesake(
                                pair.get(1).hitboxesOf(figure.actor()), Shape::displacementTo);
                        if (distance > most.distance && Double.isFinite(distance)) {
                            most = new Difference(figure.actor(), hitbox.name(), distance);
                        }
                    }
                }
            }
        }
        return most;
    }

    private static boolean touches(LoggedScene scene, Bullet bullet, Figure figure, Solid hitbox) {
        return bullet.contact(figure.actor(), figure.cover()) != Contact.PASS
                && scene.trajectory().legs().stream()
                        .anyMatch(leg -> hitbox.shape().entry(leg.ray(), bullet.radius()) != Shape.NEVER);
    }
}
