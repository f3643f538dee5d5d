package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * Where to stand to see a shot: a little to the side of its ray, where the layers lie furthest apart and no cover is in
 * the way.
 *
 * @param subjects the points that must not be hidden
 * @param feetHeight the lowest that any of the layers reaches
 */
public record Framing(Vec3 center, double yaw, double distance, List<Vec3> subjects, double feetHeight) {
    static final double FIELD_OF_VIEW = Math.toRadians(34);
    static final double PITCH = Math.toRadians(-13);

    /** A layer further than this from the first, as after a respawn, cannot be in the same picture. */
    static final double FURTHEST_LAYER = 5;

    /** The picture widens to take in a wide miss, or the cover that stopped the shot, up to this far from the target. */
    private static final double FURTHEST_CONTACT = 25;

    private static final List<Integer> SIDE_DEGREES = List.of(15, -15, 28, -28, 45, -45, 75, -75);

    /** The share of the picture's height that the figures may fill, which leaves room above them for their labels. */
    private static final double FILLED_HEIGHT = 0.62;

    /** The same across, also as a share of the height. */
    private static final double FILLED_WIDTH = 1.3;

    /** In metres. A lone head is shown with some of its surroundings. */
    private static final double SMALLEST_PICTURE = 1.2;

    private static final double BACKDROP_DEPTH = 2.5;

    public static Framing of(Collection<TargetPlacement> placements, Ray ray, StageLevel level) {
        if (placements.isEmpty()) {
            return new Framing(
                    ray.at(Math.min(ray.length(), 4)),
                    yawOf(ray) + Math.toRadians(SIDE_DEGREES.get(0)),
                    12,
                    List.of(),
                    ray.start().y() - 2);
        }
        TargetPlacement first = placements.iterator().next();
        Extents all = Extents.of(first.head());
        List<Vec3> shown = new ArrayList<>();
        List<Vec3> subjects = new ArrayList<>();
        Vec3 spread = Vec3.ZERO;
        for (TargetPlacement placement : placements) {
            Vec3 apart = placement.head().minus(first.head());
            if (apart.length() < FURTHEST_LAYER) {
                Extents body = Extents.of(placement.target());
                all = all.with(body);
                shown.addAll(body.corners());
                placement.others().stream()
                        .filter(other -> !other.cover() && other.position().distanceTo(first.head()) < FURTHEST_CONTACT)
                        .forEach(other -> shown.addAll(Extents.of(other).corners()));
                subjects.addAll(
                        List.of(placement.head(), body.center(), body.center().towards(body.foot(), 0.7)));
                spread = apart.length() > spread.length() ? apart : spread;
            }
        }
        double feetHeight = all.low().y();
        // The shot's way at arrival is not drawn.
        placements.stream()
                .limit(2)
                .filter(placement -> placement.onRay().distanceTo(first.head()) < FURTHEST_CONTACT)
                .forEach(placement -> shown.addAll(Extents.of(
                                new Sphere(placement.onRay(), placement.path().radius()))
                        .corners()));
        // A target that barely moved gives no reason to leave the ray.
        Vec3 across = new Vec3(spread.x(), 0, spread.z()).times(1 / Math.max(0.3, Math.hypot(spread.x(), spread.z())));
        StageLevel nearby =
                new StageLevel(level.ground(), level.obstaclesAround(all.center()), level.headHeight(), level.meshed());
        return SIDE_DEGREES.stream()
                .map(degrees -> fitting(shown, yawOf(ray) + Math.toRadians(degrees), subjects, feetHeight))
                .max(Comparator.comparingDouble(side -> side.score(across, ray, nearby)))
                .orElseThrow();
    }

    /** As near as it can be from one side with all the points in the picture. */
    private static Framing fitting(List<Vec3> points, double yaw, List<Vec3> subjects, double feetHeight) {
        Camera axes = Camera.orbiting(Vec3.ZERO, yaw, PITCH, 1);
        Extents all = points.stream().map(Extents::of).reduce(Extents::with).orElseThrow();
        double slope = Math.tan(FIELD_OF_VIEW / 2);
        double distance = SMALLEST_PICTURE / 2 / slope / FILLED_HEIGHT;
        for (Vec3 point : points) {
            Vec3 offset = point.minus(all.center());
            double aside = Math.max(
                    Math.abs(offset.dot(axes.up())) / FILLED_HEIGHT, Math.abs(offset.dot(axes.right())) / FILLED_WIDTH);
            distance = Math.max(distance, aside / slope - offset.dot(axes.forward()));
        }
        return new Framing(
                all.center().plus(new Vec3(0, distance * slope * 0.14, 0)), yaw, distance, subjects, feetHeight);
    }

    static double yawOf(Ray ray) {
        return Math.atan2(ray.direction().x(), ray.direction().z());
    }

    private Camera camera() {
        return Camera.orbiting(center, yaw, PITCH, distance);
    }

    /** A ray that comes in across the other layers seems to hit them too, so the far side from them is better. */
    private double score(Vec3 spread, Ray shot, StageLevel level) {
        Vec3 right = camera().right();
        boolean crosses = spread.dot(right) * shot.direction().dot(right) < 0;
        return Math.abs(spread.dot(right))
                - (crosses ? 0.35 : 0)
                - clutter(shot, level)
                - Math.abs(yaw - yawOf(shot)) / 3;
    }

    /** Points behind the layers as well, since thin lines are lost against bright cover. */
    List<Vec3> keptClear(Vec3 eye) {
        return subjects.stream()
                .map(subject -> eye.towards(subject, BACKDROP_DEPTH))
                .toList();
    }

    /** From 0 for a clear view: how much cover, and whether the shooter, is in front of the layers. */
    public double clutter(Ray shot, StageLevel level) {
        Vec3 eye = camera().eye();
        Ray scene = Ray.between(eye, center);
        Vec3 foreground = scene.at(distance / 2);
        return level.obstacles().stream()
                        .mapToDouble(shape -> hides(shape, eye, subjects)
                                ? 0.6
                                : shape.distanceTo(foreground) < distance / 3 ? 0.15 : 0)
                        .sum()
                + (scene.distanceTo(shot.start()) < 1 ? 0.6 : 0);
    }

    /** Whether a shape lies between the eye and any of the points. */
    static boolean hides(Shape shape, Vec3 eye, List<Vec3> points) {
        return points.stream()
                .anyMatch(point -> !eye.equals(point) && shape.entry(Ray.between(eye, point)) != Shape.NEVER);
    }
}
