package dev.rewound.rewind;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.List;

/**
 * An actor placed in the world: what the stage draws and what the judge tests.
 *
 * @param hitboxes in world space
 * @param cover whether it blocks shots like an obstacle instead of being hit
 */
public record Figure(String actor, Vec3 position, Quat rotation, List<Solid> hitboxes, boolean cover)
        implements Target {
    /** An actor of which only hitboxes in world space are known. Its position is their middle. */
    public static Figure of(String actor, List<Solid> hitboxes, boolean cover) {
        Vec3 middle = Vec3.ZERO;
        for (Solid hitbox : hitboxes) {
            middle = middle.plus(hitbox.shape().center().times(1.0 / hitboxes.size()));
        }
        return new Figure(actor, middle, Quat.IDENTITY, hitboxes, cover);
    }

    /** A figure is a target that stands still. */
    @Override
    public Figure at(double timeMs) {
        return this;
    }

    @Override
    public double nextPoseMs(double timeMs) {
        return Double.POSITIVE_INFINITY;
    }
}
