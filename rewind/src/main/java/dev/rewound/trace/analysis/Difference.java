package dev.rewound.trace.analysis;

import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Figure;
import dev.rewound.trace.LoggedScene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part that differs most between the scene that a client drew and the one that its server tested.
 *
 * @param actor null for the muzzle
 * @param part a hitbox's name, or "muzzle"
 * @param distance the furthest that a point of it moved
 */
public record Difference(@Nullable String actor, String part, double distance) {
    public static Difference between(LoggedScene seen, LoggedScene rewound) {
        Difference most = new Difference(null, "muzzle", seen.start().distanceTo(rewound.start()));
        Map<String, List<Solid>> tested = new HashMap<>();
        rewound.figures().forEach(figure -> tested.put(figure.actor(), figure.hitboxes()));
        for (Figure figure : seen.figures()) {
            for (Solid hitbox : figure.hitboxes()) {
                double distance = distanceToNamesake(hitbox, tested.getOrDefault(figure.actor(), List.of()));
                if (distance > most.distance && Double.isFinite(distance)) {
                    most = new Difference(figure.actor(), hitbox.name(), distance);
                }
            }
        }
        return most;
    }

    /** Where several share a name, as two arms may, the nearest is taken for the same one. Infinite if none has it. */
    static double distanceToNamesake(Solid hitbox, List<Solid> others) {
        double distance = Double.POSITIVE_INFINITY;
        for (Solid other : others) {
            if (other.name().equals(hitbox.name())) {
                distance = Math.min(distance, hitbox.shape().displacementTo(other.shape()));
            }
        }
        return distance;
    }
}
