package dev.rewound.rewind;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Where an actor stands, with its hitboxes in its own space. */
public record Pose(Vec3 position, Quat rotation, List<Solid> hitboxes) {
    /** Position linearly, rotation along the shortest arc, hitboxes by name. */
    public Pose towards(Pose later, double fraction) {
        if (fraction == 0) {
            return this;
        }
        return new Pose(
                position.towards(later.position, fraction),
                rotation.towards(later.rotation, fraction),
                blend(later.hitboxes, fraction));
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
                    hitbox.name(), hitbox.shape().towards(namesake(i, later).shape(), fraction)));
        }
        return blended;
    }

    /** Looks from the same index on, which pairs repeated names in order. A hitbox with no namesake holds. */
    private Solid namesake(int index, List<Solid> later) {
        Solid hitbox = hitboxes.get(index);
        for (int i = 0; i < later.size(); i++) {
            Solid candidate = later.get((index + i) % later.size());
            if (candidate.name().equals(hitbox.name())) {
                return candidate;
            }
        }
        return hitbox;
    }

    public Figure place(String actor, boolean cover) {
        List<Solid> placed = new ArrayList<>(hitboxes.size());
        for (Solid hitbox : hitboxes) {
            placed.add(new Solid(hitbox.name(), hitbox.shape().placed(position, rotation)));
        }
        return new Figure(actor, position, rotation, placed, cover);
    }
}
