package dev.rewound.bot;

import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.world.Aim;
import dev.rewound.world.GameMap;
import java.util.random.RandomGenerator;

/** Moves and aims a bot between shots: it runs and turns, and sometimes jumps or crouches. Called 30 times a second. */
final class BotMovement {
    private static final int STUCK_CALLS = 4;

    private final RandomGenerator random;
    private int course;
    private int gaze;
    private int calls;
    private int crouchCalls;
    private int slowCalls;
    private Vec3 last = Vec3.ZERO;

    BotMovement(RandomGenerator random) {
        this.random = random;
        this.course = random.nextInt(Aim.TURN);
    }

    /** Looks about near {@code interest}. */
    Controls next(Vec3 muzzle, Vec3 interest, GameMap map) {
        slowCalls = muzzle.distanceTo(last) < 0.05 ? slowCalls + 1 : 0;
        last = muzzle;
        if (slowCalls > STUCK_CALLS) {
            course = random.nextInt(Aim.TURN);
            slowCalls = 0;
        }
        boolean atEdge = Math.max(Math.abs(muzzle.x()), Math.abs(muzzle.z())) > map.halfSizeMetres() * 0.8;
        course += atEdge ? turnTowards(course, muzzle.times(-1), 3_000) : random.nextInt(-1_500, 1_501);
        crouchCalls = random.nextInt(240) == 0 ? 25 : crouchCalls - 1;
        gaze += turnTowards(gaze, interest.minus(muzzle), 2_000);
        int sway = (int) (900 * StrictMath.sin(calls++ / 6.0));
        Vec3 target = muzzle.plus(new Aim(gaze + sway, sway / 2).direction().times(10));
        return new Controls(new Aim(course, 0).direction(), random.nextInt(120) == 0, crouchCalls > 0, target);
    }

    /** The change of yaw towards a direction, the short way round. */
    static int turnTowards(int yaw, Vec3 direction, int most) {
        int shortWay = (short) (Aim.along(direction).yaw() - yaw);
        return Math.max(-most, Math.min(most, shortWay));
    }
}
