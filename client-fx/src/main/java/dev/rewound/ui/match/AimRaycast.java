package dev.rewound.ui.match;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import java.util.List;

/** What lies along a line in the arena: a hitbox, cover or the ground. */
record AimRaycast(List<Figure> targets, List<Solid> cover) {
    /** Where a ray at the sky is taken to end. */
    private static final double FAR = 80;

    private static final double TOO_CLOSE = 1.2;

    /** Aiming at a hitbox's very surface would lose grazing shots to the rounding of the aim. */
    private static final double INTO_HITBOX = 0.02;

    /** Whether this cover would hide the player from the camera, or fill the picture. */
    static boolean isInTheWay(Shape cover, Vec3 eye, Figure own) {
        return cover.distanceTo(eye) < TOO_CLOSE
                || cover.entry(Ray.between(eye, own.hitboxes().get(0).shape().center())) != Shape.NEVER
                || cover.entry(Ray.between(eye, own.hitboxes().get(1).shape().center())) != Shape.NEVER;
    }

    /** The first thing that the ray meets. */
    Vec3 end(Ray ray) {
        double distance = scenery(ray);
        for (Figure target : targets) {
            distance = Math.min(distance, Judge.firstEntry(ray, target.hitboxes()));
        }
        return ray.at(distance);
    }

    /** The point to shoot at for a cursor whose ray this is: inside the hitbox that it is on, or on what is behind. */
    Vec3 pick(Ray ray) {
        double nearest = scenery(ray);
        Vec3 aimed = ray.at(nearest);
        for (Figure target : targets) {
            for (Solid hitbox : target.hitboxes()) {
                double entry = hitbox.shape().entry(ray);
                if (entry < nearest) {
                    nearest = entry;
                    aimed = Ray.between(ray.at(entry), hitbox.shape().center()).at(INTO_HITBOX);
                }
            }
        }
        return aimed;
    }

    private double scenery(Ray ray) {
        double ground =
                ray.direction().y() < 0 ? -ray.start().y() / ray.direction().y() : FAR;
        return Math.min(Math.min(Math.min(FAR, ray.length()), ground), Judge.firstEntry(ray, cover));
    }
}
