package dev.rewound.rewind;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an actor stands, with its hitboxes in its own space.
 *
 * @param scale of the hitboxes, about the actor's origin and along its own axes
 */
public record Pose(Vec3 position, Quat rotation, List<Solid> hitboxes, Vec3 scale) {
    public Pose(Vec3 position, Quat rotation, List<Solid> hitboxes) {
        this(position, rotation, hitboxes, Vec3.ONE);
    }

    /** The same pose at a scale of 1, with hitboxes of the size that they had. */
    public Pose withScaleApplied() {
        if (scale.x() == 1 && scale.y() == 1 && scale.z() == 1) {
            return this;
        }
        return new Pose(
                position,
                rotation,
                hitboxes.stream()
                        .map(hitbox -> new Solid(hitbox.name(), hitbox.shape().scaled(scale)))
                        .toList());
    }

    /** Position and scale linearly, rotation along the shortest arc, hitboxes by name. */
    public Pose towards(Pose later, double fraction) {
        if (fraction == 0) {
            return this;
        }
        return new Pose(
                position.towards(later.position, fraction),
                rotation.towards(later.rotation, fraction),
                blend(later.hitboxes, fraction),
                scale.towards(later.scale, fraction));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two lists costs more than blending them.
    private List<Solid> blend(List<Solid> later, double fraction) {
        if (hitboxes == later) {
            return hitboxes;
        }
        List<Solid> blended = new ArrayList<>(hitboxes.size());
        for (int i = 0; i < hitboxes.size(); i++) {
            Solid hitbox = hitboxes.get(i);
            blended.add(new Solid(
                    hitbox.name(), hitbox.shape().towards(withSameName(i, later).shape(), fraction)));
        }
        return blended;
    }

    /** The later hitbox of the same name, or else this one. The search starts at the same index, so repeated names pair in order. */
    private Solid withSameName(int index, List<Solid> later) {
        Solid hitbox = hitboxes.get(index);
        for (int i = 0; i < later.size(); i++) {
            Solid candidate = later.get((index + i) % later.size());
            if (candidate.name().equalsIgnoreCase(hitbox.name())) {
                return candidate;
            }
        }
        return hitbox;
    }

    /** The same pose, at a scale of 1, without most of the hitboxes that a sphere moving along a ray does not touch. */
    public Pose near(Ray ray, double radius) {
        Ray local = ray.relativeTo(position, rotation);
        List<Solid> near = new ArrayList<>(hitboxes.size());
        for (Solid hitbox : withScaleApplied().hitboxes) {
            if (!local.passesWide(hitbox.shape().center(), hitbox.shape().extent() + radius)) {
                near.add(hitbox);
            }
        }
        return new Pose(position, rotation, near);
    }

    public Figure place(String actor, boolean cover) {
        List<Solid> placed = new ArrayList<>(hitboxes.size());
        for (Solid hitbox : withScaleApplied().hitboxes) {
            placed.add(new Solid(hitbox.name(), hitbox.shape().placed(position, rotation)));
        }
        return new Figure(actor, position, rotation, placed, cover);
    }
}
