package dev.rewound.trace.analysis;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.trace.LoggedScene;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray comes nearest to a hitbox.
 *
 * @param gap between the two points; 0 if the ray enters the hitbox, and both are then where it does
 */
public record Approach(String actor, String hitbox, Vec3 onRay, Vec3 onHitbox, double gap) {
    /** The nearest hitbox of one actor, or of anyone if that is null. Null if there is none. */
    public static @Nullable Approach nearest(LoggedScene sight, @Nullable String actor) {
        Ray ray = sight.ray();
        Approach best = null;
        for (Figure figure : sight.figures()) {
            if (figure.cover() || (actor != null && !actor.equals(figure.actor()))) {
                continue;
            }
            for (Solid hitbox : figure.hitboxes()) {
                Shape shape = hitbox.shape();
                if (best == null || ray.distanceTo(shape.center()) - shape.extent() <= best.gap) {
                    Approach approach = of(ray, figure.actor(), hitbox);
                    best = best == null || approach.beats(best, ray) ? approach : best;
                }
            }
        }
        return best;
    }

    private boolean beats(Approach other, Ray ray) {
        return gap != other.gap ? gap < other.gap : ray.along(onRay) < ray.along(other.onRay);
    }

    private static Approach of(Ray ray, String actor, Solid hitbox) {
        Shape shape = hitbox.shape();
        double entry = shape.entry(ray);
        if (entry != Shape.NEVER) {
            return new Approach(actor, hitbox.name(), ray.at(entry), ray.at(entry), 0);
        }
        Vec3 onRay = ray.at(ray.nearestTo(shape));
        Vec3 onHitbox = shape.nearestTo(onRay);
        return new Approach(actor, hitbox.name(), onRay, onHitbox, onRay.distanceTo(onHitbox));
    }
}
