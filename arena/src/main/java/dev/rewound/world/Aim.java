package dev.rewound.world;

import dev.rewound.geometry.Vec3;

/** A quantised direction, in 65,536ths of a turn. Yaw 0 faces +Z and grows towards +X; pitch grows upwards. */
public record Aim(int yaw, int pitch) {
    public static final int TURN = 1 << 16;
    public static final double RADIANS_PER_UNIT = 2 * Math.PI / TURN;

    static final int STEEPEST = TURN / 4 - 1;

    public Aim {
        yaw &= TURN - 1;
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch));
    }

    public static Aim along(Vec3 direction) {
        double flat = Math.sqrt(direction.x() * direction.x() + direction.z() * direction.z());
        return new Aim(
                units(StrictMath.atan2(direction.x(), direction.z())), units(StrictMath.atan2(direction.y(), flat)));
    }

    private static int units(double radians) {
        return (int) Math.round(radians / RADIANS_PER_UNIT);
    }

    public Vec3 direction() {
        double flat = StrictMath.cos(pitch * RADIANS_PER_UNIT);
        return new Vec3(
                StrictMath.sin(yaw * RADIANS_PER_UNIT) * flat,
                StrictMath.sin(pitch * RADIANS_PER_UNIT),
                StrictMath.cos(yaw * RADIANS_PER_UNIT) * flat);
    }
}
