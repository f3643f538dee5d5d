package dev.rewound.rewind;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.SphereTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Obstacles that do not move. */
public interface Level {
    /** At least those that a sphere moving along the ray touches. */
    List<Solid> along(Ray ray, double radius);

    /** Puts obstacles behind a spatial index. */
    static Level indexed(List<Solid> obstacles) {
        return new SphereTree<Solid>(
                obstacles,
                solid -> new Sphere(solid.shape().center(), solid.shape().extent()))::along;
    }

    /** Exactly those that a sphere moving along the ray touches. */
    default List<Solid> touched(Ray ray, double radius) {
        return along(ray, radius).stream()
                .filter(obstacle -> obstacle.shape().entry(ray, radius) != Shape.NEVER)
                .toList();
    }

    /** The first obstacle that a bullet touches along a ray, or null. */
    default @Nullable Impact firstImpact(Ray ray, Bullet bullet) {
        Solid first = null;
        double nearest = Shape.NEVER;
        for (Solid obstacle : along(ray, bullet.radius())) {
            double entry = bullet.ignore().contains(obstacle.name())
                    ? Shape.NEVER
                    : obstacle.shape().entry(ray, bullet.radius());
            if (entry < nearest) {
                nearest = entry;
                first = obstacle;
            }
        }
        return first == null ? null : new Impact(Contact.BLOCK, null, first.name(), ray.at(nearest), nearest, 0);
    }
}
