package dev.rewound.bot;

import dev.rewound.arena.client.Scene;
import dev.rewound.geometry.Vec3;
import dev.rewound.world.Skeleton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a bot knows of its enemies in one life: only what it has seen, heard or felt. For its session's thread. */
final class Perception {
    private static final double HEARING_METRES = 22;
    private static final long MEMORY_MICROS = 5_000_000;

    /**
     * An enemy in sight.
     *
     * @param point their chest, or their head if only that shows
     * @param sinceMicros when they came into sight
     * @param speed in metres a second
     */
    record Sighting(Scene.Player enemy, Vec3 point, long sinceMicros, double speed) {}

    private final Terrain terrain;
    private @Nullable Sighting sighting;
    private @Nullable Vec3 threat;
    private long threatMicros;

    Perception(Terrain terrain) {
        this.terrain = terrain;
    }

    Optional<Sighting> sighting() {
        return Optional.ofNullable(sighting);
    }

    /** Where an enemy was last known to be, for a few seconds. */
    Optional<Vec3> threat() {
        return Optional.ofNullable(threat);
    }

    /** Keeps to one enemy for as long as they are in sight, and then takes the nearest. */
    void look(Vec3 eye, Vec3 gaze, double fieldOfViewRadians, List<Scene.Player> enemies, long nowMicros) {
        Sighting before = sighting;
        int watched = before == null ? 0 : before.enemy().seat();
        sighting = enemies.stream()
                .filter(enemy -> isAhead(enemy.figure().position().minus(eye), gaze, fieldOfViewRadians))
                .sorted(Comparator.comparingDouble(enemy ->
                        enemy.seat() == watched ? 0 : enemy.figure().position().distanceTo(eye)))
                .flatMap(enemy ->
                        visiblePoint(eye, enemy).map(point -> follow(before, enemy, point, nowMicros)).stream())
                .findFirst()
                .orElse(null);
        if (sighting != null) {
            alert(sighting.point(), nowMicros);
        } else if (nowMicros - threatMicros > MEMORY_MICROS) {
            threat = null;
        }
    }

    void hear(Vec3 ear, Vec3 shot, long nowMicros) {
        if (threat == null && ear.distanceTo(shot) < HEARING_METRES) {
            alert(shot, nowMicros);
        }
    }

    void alert(Vec3 enemy, long nowMicros) {
        threat = enemy;
        threatMicros = nowMicros;
    }

    private static boolean isAhead(Vec3 way, Vec3 gaze, double fieldOfViewRadians) {
        Vec3 level = Terrain.flat(way);
        return level.dot(gaze) >= level.length() * StrictMath.cos(fieldOfViewRadians / 2);
    }

    private Optional<Vec3> visiblePoint(Vec3 eye, Scene.Player enemy) {
        return Stream.of(Skeleton.chest(enemy.figure()), Skeleton.head(enemy.figure()))
                .filter(point -> terrain.isInSight(eye, point))
                .findFirst();
    }

    private Sighting follow(@Nullable Sighting before, Scene.Player enemy, Vec3 point, long nowMicros) {
        if (before == null || before.enemy().seat() != enemy.seat()) {
            return new Sighting(enemy, point, nowMicros, 0);
        }
        double metres =
                enemy.figure().position().distanceTo(before.enemy().figure().position());
        double speed = nowMicros > threatMicros ? metres * 1e6 / (nowMicros - threatMicros) : before.speed();
        return new Sighting(enemy, point, before.sinceMicros(), speed);
    }
}
