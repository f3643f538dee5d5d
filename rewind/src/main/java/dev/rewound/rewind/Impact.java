package dev.rewound.rewind;

import dev.rewound.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A shot's touch of a hitbox or an obstacle.
 *
 * @param contact {@link Contact#HIT} or {@link Contact#BLOCK}
 * @param actor null for the level
 * @param name of the hitbox or the obstacle; null where only the game's own distance to its level is known
 * @param position the centre of the bullet
 * @param distance from the start, along the trajectory
 * @param timeMs on a path, the time at which the targets stand; 0 on a segment
 */
public record Impact(
        Contact contact,
        @Nullable String actor,
        @Nullable String name,
        Vec3 position,
        double distance,
        double timeMs) {}
