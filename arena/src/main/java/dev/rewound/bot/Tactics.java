package dev.rewound.bot;

import dev.rewound.geometry.Vec3;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Where a bot runs in one life. It patrols, hunts what it has noticed, strafes while it fights, and ducks behind cover in
 * between. For its session's thread.
 */
final class Tactics {
    private static final double ARRIVED_METRES = 0.35;
    private static final double NEAR_METRES = 2.5;
    private static final double FIGHTING_METRES = 12;
    private static final long LONGEST_RUN_TO_COVER_MICROS = 3_000_000;
    private static final long BETWEEN_COVERS_MICROS = 2_000_000;

    /** The direction is zero to stand. */
    record Move(Vec3 direction, boolean crouch) {}

    private final Terrain terrain;
    private final RandomGenerator random;
    private final int side;
    private Vec3 patrolGoal;
    private @Nullable Vec3 cover;
    private boolean inCover;
    private long leaveCoverMicros;
    private int strafe;
    private long strafeEndMicros;

    Tactics(Terrain terrain, RandomGenerator random, long nowMicros) {
        this.terrain = terrain;
        this.random = random;
        side = random.nextBoolean() ? 1 : -1;
        patrolGoal = terrain.anywhere(random);
        leaveCoverMicros = nowMicros - BETWEEN_COVERS_MICROS;
        strafeEndMicros = nowMicros;
    }

    /** Does nothing if no cover is near, or if the bot has only just come out of some. */
    void takeCover(Vec3 threat, Vec3 feet, long nowMicros) {
        if (cover == null && nowMicros - leaveCoverMicros >= BETWEEN_COVERS_MICROS) {
            terrain.coverFrom(threat, feet).ifPresent(place -> {
                cover = place;
                inCover = false;
                leaveCoverMicros = nowMicros + LONGEST_RUN_TO_COVER_MICROS;
            });
        }
    }

    Move next(Vec3 feet, Perception perception, long nowMicros) {
        if (nowMicros >= leaveCoverMicros) {
            cover = null;
        }
        if (cover != null) {
            return hide(feet, cover, nowMicros);
        }
        Vec3 way = perception
                .sighting()
                .map(seen -> fight(Terrain.flat(seen.point().minus(feet)), nowMicros))
                .or(() -> perception
                        .threat()
                        .map(threat -> Terrain.flat(threat.minus(feet)))
                        .filter(to -> to.length() > NEAR_METRES))
                .orElseGet(() -> patrol(feet));
        return new Move(way.length() == 0 ? way : terrain.openWay(feet, way, side), false);
    }

    private Move hide(Vec3 feet, Vec3 place, long nowMicros) {
        Vec3 way = Terrain.flat(place.minus(feet));
        if (!inCover && way.length() < ARRIVED_METRES) {
            inCover = true;
            leaveCoverMicros = nowMicros + random.nextLong(800_000, 1_800_000);
        }
        return inCover ? new Move(Vec3.ZERO, true) : new Move(terrain.openWay(feet, way, side), false);
    }

    /** Steps left, steps right or stands for a moment, and closes in on someone far away. */
    private Vec3 fight(Vec3 toEnemy, long nowMicros) {
        if (nowMicros >= strafeEndMicros) {
            strafe = random.nextInt(-1, 2);
            strafeEndMicros = nowMicros + random.nextLong(500_000, 1_300_000);
        }
        Vec3 sideways = new Vec3(toEnemy.z(), 0, -toEnemy.x()).times(strafe);
        return toEnemy.length() > FIGHTING_METRES ? sideways.plus(toEnemy) : sideways;
    }

    private Vec3 patrol(Vec3 feet) {
        if (Terrain.flat(patrolGoal.minus(feet)).length() < NEAR_METRES) {
            patrolGoal = terrain.anywhere(random);
        }
        return Terrain.flat(patrolGoal.minus(feet));
    }
}
