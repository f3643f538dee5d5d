package dev.rewound.world;

import dev.rewound.geometry.Vec3;
import java.util.List;

/**
 * All that a player's commands change, and nothing else changes: so a client predicts it exactly. Positions are in
 * millimetres and speeds in millimetres a step.
 *
 * @param gaitMm how far through a pair of strides the legs are
 * @param cooldown the steps until the weapon can fire
 */
public record Body(int x, int y, int z, int vx, int vy, int vz, int crouch, int gaitMm, int cooldown) {
    static final int GAIT_CYCLE_MM = 2400;

    public static Body standingAt(int x, int z) {
        return new Body(x, 0, z, 0, 0, 0, 0, 0, 0);
    }

    /** The inverse of {@link #components()}. */
    public static Body of(List<Integer> c) {
        if (c.size() != 9 || c.get(6) < 0 || c.get(6) > Skeleton.FULL_CROUCH) {
            throw new IllegalArgumentException("a placement does not describe a body");
        }
        return new Body(
                c.get(0),
                c.get(1),
                c.get(2),
                c.get(3),
                c.get(4),
                c.get(5),
                c.get(6),
                Math.floorMod(c.get(7), GAIT_CYCLE_MM),
                c.get(8));
    }

    public List<Integer> components() {
        return List.of(x, y, z, vx, vy, vz, crouch, gaitMm, cooldown);
    }

    public static Vec3 metres(int xMm, int yMm, int zMm) {
        return new Vec3(xMm / 1000.0, yMm / 1000.0, zMm / 1000.0);
    }

    public Vec3 position() {
        return metres(x, y, z);
    }

    public int muzzleY() {
        return y + Skeleton.muzzleHeightMm(crouch);
    }

    public Vec3 muzzle() {
        return metres(x, muzzleY(), z);
    }

    public int stride() {
        return gaitMm * Skeleton.STRIDE_PHASES / GAIT_CYCLE_MM;
    }

    public boolean canFire() {
        return cooldown == 0;
    }

    public Body fired() {
        return new Body(x, y, z, vx, vy, vz, crouch, gaitMm, Weapon.COOLDOWN_STEPS);
    }
}
