package dev.rewound.trace.analysis;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Trajectory.Leg;
import dev.rewound.trace.record.LoggedScene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a shot comes nearest to a hitbox.
 *
 * @param onRay the centre of the bullet
 * @param gap between the bullet's surface and the hitbox; 0 if they touch, and the points are then where they first do
 */
public record Approach(String actor, String hitbox, Vec3 onRay, Vec3 onHitbox, double gap) {
    /**
     * The nearest hitbox of one actor, or if that is null, of anyone whom the bullet can hit. Null if there is none. In a
     * moving scene it is measured at the instant that the scene shows.
     */
    public static @Nullable Approach nearest(LoggedScene scene, Bullet bullet, @Nullable String actor) {
        Approach best = null;
        for (Ray ray : rays(scene)) {
            Approach onLeg = nearest(ray, scene.figures(), bullet, actor);
            best = best == null || (onLeg != null && onLeg.gap < best.gap) ? onLeg : best;
        }
        return best;
    }

    /** The parts of the trajectory that the scene's figures stand beside: all of it, or where it is at one instant. */
    private static List<Ray> rays(LoggedScene scene) {
        List<Ray> rays = new ArrayList<>();
        for (Leg leg : scene.trajectory().legs()) {
            if (!scene.moving() || (leg.fromMs() == scene.figuresMs() && leg.toMs() == leg.fromMs())) {
                rays.add(leg.ray());
            }
        }
        if (rays.isEmpty()) {
            rays.add(new Ray(scene.trajectory().positionAt(scene.figuresMs()), Vec3.ZERO, 0));
        }
        return rays;
    }

    private static @Nullable Approach nearest(Ray ray, List<Figure> figures, Bullet bullet, @Nullable String actor) {
        // No hitbox that is further off than some other's centre can be the nearest, which spares most of them the
        // search.
        double within = Double.POSITIVE_INFINITY;
        for (Figure figure : figures) {
            for (Solid hitbox : counts(figure, bullet, actor) ? figure.hitboxes() : List.<Solid>of()) {
                within = Math.min(
                        within, Math.max(0, ray.distanceTo(hitbox.shape().center()) - bullet.radius()));
            }
        }
        Approach best = null;
        for (Figure figure : figures) {
            if (!counts(figure, bullet, actor)) {
                continue;
            }
            for (Solid hitbox : figure.hitboxes()) {
                Shape shape = hitbox.shape();
                if (ray.distanceTo(shape.center()) - shape.extent() - bullet.radius() <= within) {
                    Approach approach = of(ray, bullet.radius(), figure.actor(), hitbox);
                    best = best == null || approach.beats(best, ray) ? approach : best;
                    within = Math.min(within, best.gap);
                }
            }
        }
        return best;
    }

    private static boolean counts(Figure figure, Bullet bullet, @Nullable String actor) {
        return actor == null
                ? bullet.contact(figure.actor(), figure.cover()) == Contact.HIT
                : actor.equals(figure.actor());
    }

    private boolean beats(Approach other, Ray ray) {
        return gap != other.gap ? gap < other.gap : ray.along(onRay) < ray.along(other.onRay);
    }

    private static Approach of(Ray ray, double radius, String actor, Solid hitbox) {
        Shape shape = hitbox.shape();
        double entry = shape.entry(ray, radius);
        Vec3 onRay = ray.at(entry != Shape.NEVER ? entry : ray.nearestTo(shape));
        Vec3 onHitbox =
                (entry != Shape.NEVER && radius == 0) || shape.distanceTo(onRay) <= 0 ? onRay : shape.nearestTo(onRay);
        double gap = entry != Shape.NEVER ? 0 : onRay.distanceTo(onHitbox) - radius;
        // A projectile is shown at the instant of its touch, which is found to a ten-thousandth of the hitbox's size.
        return new Approach(
                actor, hitbox.name(), onRay, onHitbox, ray.length() == 0 && gap < shape.extent() * 2e-4 ? 0 : gap);
    }
}
