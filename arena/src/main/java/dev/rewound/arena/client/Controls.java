package dev.rewound.arena.client;

import dev.rewound.geometry.Vec3;

/**
 * What a player is holding down, and where they point.
 *
 * @param move the direction to run in, in world space; zero to stand. Its height and length do not matter
 * @param target the point in the world to aim at
 */
public record Controls(Vec3 move, boolean jump, boolean crouch, Vec3 target) {
    public static final Controls IDLE = new Controls(Vec3.ZERO, false, false, new Vec3(0, 1.4, 0));
}
