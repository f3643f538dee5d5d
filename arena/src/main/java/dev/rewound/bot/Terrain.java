package dev.rewound.bot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Judge;
import dev.rewound.world.Aim;
import dev.rewound.world.GameMap;
import java.util.Comparator;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** What a bot asks of a map: who sees whom, where to hide, and which way to run. Places are on the ground. */
record Terrain(GameMap map) {
    /** From a runner's middle to a wall. */
    private static final double ROOM_METRES = 0.45;

    private static final double LOOK_AHEAD_METRES = 0.9;
    private static final double FARTHEST_COVER_METRES = 9;
    private static final Vec3 KNEE = new Vec3(0, 0.4, 0);
    private static final Vec3 CROUCHED_CHEST = new Vec3(0, 0.9, 0);
    private static final int WAYS = 16;

    static Vec3 flat(Vec3 point) {
        return new Vec3(point.x(), 0, point.z());
    }

    boolean isInSight(Vec3 eye, Vec3 point) {
        return Judge.firstEntry(Ray.between(eye, point), map.obstacles()) == Shape.NEVER;
    }

    /** The nearest place where someone who crouches is hidden from this muzzle, if one is near. */
    Optional<Vec3> coverFrom(Vec3 threat, Vec3 feet) {
        return map.obstacles().stream()
                .map(obstacle -> behind(obstacle.shape(), threat))
                .filter(place -> place.distanceTo(feet) < FARTHEST_COVER_METRES)
                .filter(place -> isFree(place) && !isInSight(threat, place.plus(CROUCHED_CHEST)))
                .min(Comparator.comparingDouble(feet::distanceTo));
    }

    /**
     * The open direction that is nearest to the wanted one. Cover is convex and stands apart, so to keep to one side gets
     * round it.
     *
     * @param side 1 to turn left of what is in the way, or -1 for right
     */
    Vec3 openWay(Vec3 feet, Vec3 wanted, int side) {
        int yaw = Aim.along(wanted).yaw();
        double ahead = Math.min(LOOK_AHEAD_METRES, flat(wanted).length());
        for (int i = 0; i < WAYS; i++) {
            Vec3 way = new Aim(yaw + side * i * (Aim.TURN / WAYS), 0).direction();
            if (isFree(feet.plus(way.times(ahead)))) {
                return way;
            }
        }
        return wanted;
    }

    /** It may be inside cover, so a bot must be content with getting near it. */
    Vec3 anywhere(RandomGenerator random) {
        double reach = 0.7 * map.halfSizeMetres();
        return new Vec3(random.nextDouble(-reach, reach), 0, random.nextDouble(-reach, reach));
    }

    private static Vec3 behind(Shape obstacle, Vec3 threat) {
        Vec3 away = flat(obstacle.center().minus(threat));
        Vec3 step = new Aim(Aim.along(away).yaw(), 0).direction().times(0.2);
        Vec3 place = flat(obstacle.center());
        while (obstacle.distanceTo(place.plus(KNEE)) < ROOM_METRES + 0.15) {
            place = place.plus(step);
        }
        return place;
    }

    private boolean isFree(Vec3 place) {
        return Math.max(Math.abs(place.x()), Math.abs(place.z())) < map.halfSizeMetres() - ROOM_METRES
                && map.obstacles().stream()
                        .allMatch(obstacle -> obstacle.shape().distanceTo(place.plus(KNEE)) > ROOM_METRES);
    }
}
