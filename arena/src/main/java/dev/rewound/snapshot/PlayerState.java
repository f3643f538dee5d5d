package dev.rewound.snapshot;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Pose;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Skeleton;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One player in one snapshot. Positions are in millimetres, and yaw in 4,096ths of a turn, which moves no hitbox by
 * more than a millimetre.
 *
 * @param life grows with each spawn; nothing is blended from one life to the next
 * @param pitch in 1,024ths of a turn; it moves only the drawn gun
 * @param fired whether they fired since the snapshot before
 * @param spawnProtected whether hits do them no damage; never together with {@code fired}
 */
public record PlayerState(
        int seat,
        int life,
        int health,
        int x,
        int y,
        int z,
        int yaw,
        int pitch,
        int crouch,
        int stride,
        boolean fired,
        boolean spawnProtected) {
    static final int YAW_BITS = 12;
    static final int PITCH_BITS = 10;

    private static final int YAW_SHIFT = 16 - YAW_BITS;
    private static final int PITCH_SHIFT = 16 - PITCH_BITS;
    private static final Quat[] ROTATIONS = IntStream.range(0, 1 << YAW_BITS)
            .mapToObj(yaw -> Quat.aboutY((yaw << YAW_SHIFT) * Aim.RADIANS_PER_UNIT))
            .toArray(Quat[]::new);

    public static PlayerState of(int seat, int life, int health, Body body, Aim aim, boolean fired) {
        return new PlayerState(
                seat,
                life,
                health,
                body.x(),
                body.y(),
                body.z(),
                aim.yaw() >> YAW_SHIFT,
                aim.pitch() >> PITCH_SHIFT,
                body.crouch(),
                body.stride(),
                fired,
                false);
    }

    public PlayerState withSpawnProtection() {
        return new PlayerState(seat, life, health, x, y, z, yaw, pitch, crouch, stride, false, true);
    }

    public boolean alive() {
        return health > 0;
    }

    public Pose pose() {
        return pose(Skeleton.hitboxes(crouch, stride));
    }

    /** The same with other hitboxes, such as those of a recording. */
    public Pose pose(List<Solid> hitboxes) {
        return new Pose(Body.metres(x, y, z), ROTATIONS[yaw], hitboxes);
    }

    public Aim aim() {
        return new Aim(yaw << YAW_SHIFT, pitch << PITCH_SHIFT);
    }

    public double pitchRadians() {
        return aim().pitch() * Aim.RADIANS_PER_UNIT;
    }

    public Vec3 muzzle() {
        return Body.metres(x, y + Skeleton.muzzleHeightMm(crouch), z);
    }
}
