package dev.rewound.ui.match;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.ui.stage.scene.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What lies along a line in the arena: a hitbox, cover or the ground. */
record AimRaycast(List<Figure> targets, List<Solid> cover) {
    /** Where a ray at the sky is taken to end. */
    private static final double FAR = 80;

    /** Aiming at a hitbox's very surface would lose grazing shots to the rounding of the aim. */
    private static final double INTO_HITBOX = 0.02;

    /** The step that fires moves the muzzle first, by no more than these. */
    private static final List<Vec3> MUZZLE_MOVES = List.of(
            new Vec3(0.2, 0, 0),
            new Vec3(-0.2, 0, 0),
            new Vec3(0, 0.2, 0),
            new Vec3(0, -0.2, 0),
            new Vec3(0, 0, 0.2),
            new Vec3(0, 0, -0.2));

    private static final int SURFACE_POINTS = 80;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** The first thing that the ray meets. */
    Vec3 end(Ray ray) {
        double distance = scenery(ray);
        for (Figure target : targets) {
            distance = Math.min(distance, Judge.firstEntry(ray, target.hitboxes()));
        }
        return ray.at(distance);
    }

    /** The point to shoot at for a cursor whose ray this is: inside the hitbox that it is on, or on what is behind. */
    Vec3 pick(Ray ray) {
        return hitboxOn(ray)
                .map(hitbox -> inside(hitbox, ray.at(hitbox.entry(ray))))
                .orElseGet(() -> ray.at(scenery(ray)));
    }

    /**
     * Like {@link #pick}, for a gun that is not where the camera is. From there an arm or cover may hide the point under
     * the cursor, so the shot goes to the nearest point of the same hitbox that the gun can reach, if there is one.
     */
    Vec3 aim(Ray cursor, Vec3 muzzle, List<Solid> allCover) {
        Vec3 point = pick(cursor);
        Shape hitbox = hitboxOn(cursor).orElse(null);
        if (hitbox == null) {
            return point;
        }
        AimRaycast world = new AimRaycast(targets, allCover);
        Predicate<Vec3> reached = at -> world.reaches(muzzle, at, hitbox);
        Predicate<Vec3> surelyReached =
                at -> MUZZLE_MOVES.stream().allMatch(move -> world.reaches(muzzle.plus(move), at, hitbox));
        if (surelyReached.test(point)) {
            return point;
        }
        List<Vec3> nearestFirst = Stream.concat(Stream.of(point), pointsOf(hitbox))
                .sorted(Comparator.comparingDouble(point::distanceTo))
                .filter(reached)
                .toList();
        return nearestFirst.stream()
                .filter(surelyReached)
                .findFirst()
                .orElse(nearestFirst.isEmpty() ? point : nearestFirst.get(0));
    }

    private boolean reaches(Vec3 muzzle, Vec3 point, Shape hitbox) {
        return hitboxOn(Ray.between(muzzle, point)).equals(Optional.of(hitbox));
    }

    private Optional<Shape> hitboxOn(Ray ray) {
        double nearest = scenery(ray);
        Shape first = null;
        for (Figure target : targets) {
            for (Solid hitbox : target.hitboxes()) {
                double entry = hitbox.shape().entry(ray);
                if (entry < nearest) {
                    nearest = entry;
                    first = hitbox.shape();
                }
            }
        }
        return Optional.ofNullable(first);
    }

    /** Points spread evenly just under the surface. */
    private static Stream<Vec3> pointsOf(Shape hitbox) {
        return IntStream.range(0, SURFACE_POINTS)
                .mapToObj(i -> Camera.direction(i * GOLDEN_ANGLE, Math.asin((2 * i + 1.0) / SURFACE_POINTS - 1)))
                .map(way -> inside(hitbox, hitbox.nearestTo(hitbox.center().plus(way.times(1.01 * hitbox.extent())))));
    }

    private static Vec3 inside(Shape hitbox, Vec3 surface) {
        return Ray.between(surface, hitbox.center()).at(INTO_HITBOX);
    }

    private double scenery(Ray ray) {
        double ground =
                ray.direction().y() < 0 ? -ray.start().y() / ray.direction().y() : FAR;
        return Math.min(Math.min(Math.min(FAR, ray.length()), ground), Judge.firstEntry(ray, cover));
    }
}
