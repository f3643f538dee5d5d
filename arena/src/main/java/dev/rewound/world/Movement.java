package dev.rewound.world;

import dev.rewound.geometry.Vec3;
import java.util.stream.IntStream;

/** One step of running, jumping and crouching. Aim does not affect it, and players do not collide. */
public final class Movement {
    static final int HALF_WIDTH_MM = 340;

    private static final int RUN_SPEED = 90;
    private static final int CROUCH_SPEED = 45;
    private static final int GROUND_GRIP = 14;
    private static final int AIR_GRIP = 5;
    private static final int JUMP_SPEED = 130;
    private static final int GRAVITY = 6;
    private static final Vec3[] HEADINGS = IntStream.range(0, Command.HEADINGS)
            .mapToObj(i -> new Aim(i * (Aim.TURN / Command.HEADINGS), 0).direction())
            .toArray(Vec3[]::new);

    private Movement() {}

    public static Body step(Body body, Command command, GameMap map) {
        boolean grounded = body.y() == map.floorMm(body.x(), body.z(), HALF_WIDTH_MM);
        int speed = !command.run() ? 0 : command.crouch() ? CROUCH_SPEED : RUN_SPEED;
        double pullX = HEADINGS[command.heading()].x() * speed - body.vx();
        double pullZ = HEADINGS[command.heading()].z() * speed - body.vz();
        double grip = grounded ? GROUND_GRIP : AIR_GRIP;
        double share = grip / Math.max(grip, Math.sqrt(pullX * pullX + pullZ * pullZ));
        int vx = body.vx() + (int) Math.round(pullX * share);
        int vz = body.vz() + (int) Math.round(pullZ * share);

        // One axis at a time, so that a player slides along a wall.
        vx = free(body.x() + vx, body.y(), body.z(), map) ? vx : 0;
        int x = body.x() + vx;
        vz = free(x, body.y(), body.z() + vz, map) ? vz : 0;
        int z = body.z() + vz;

        int floor = map.floorMm(x, z, HALF_WIDTH_MM);
        int vy = grounded && command.jump() ? JUMP_SPEED : body.vy() - GRAVITY;
        int y = Math.max(floor, body.y() + vy);
        int crouch = Math.max(0, Math.min(Skeleton.FULL_CROUCH, body.crouch() + (command.crouch() ? 1 : -1)));
        return new Body(
                x,
                y,
                z,
                vx,
                y == floor ? 0 : vy,
                vz,
                crouch,
                gait(body.gaitMm(), vx, vz),
                Math.max(0, body.cooldown() - 1));
    }

    static boolean free(int x, int y, int z, GameMap map) {
        return Math.max(Math.abs(x), Math.abs(z)) <= map.halfSizeMm() - HALF_WIDTH_MM
                && map.floorMm(x, z, HALF_WIDTH_MM) <= y;
    }

    /** The legs keep pace with the ground, and on stopping finish their stride. */
    private static int gait(int gaitMm, int vx, int vz) {
        int covered = (int) Math.sqrt((double) vx * vx + (double) vz * vz);
        int toRest = Math.floorMod(-gaitMm, Body.GAIT_CYCLE_MM / 2);
        return (gaitMm + (covered > 0 ? covered : Math.min(toRest, RUN_SPEED))) % Body.GAIT_CYCLE_MM;
    }
}
