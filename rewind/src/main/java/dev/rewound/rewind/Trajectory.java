package dev.rewound.rewind;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a shot goes: a segment that takes no time, or a path along which the targets keep moving.
 *
 * @param path empty for a segment; else at least two points, from {@code start} to {@code end}
 */
public record Trajectory(Vec3 start, Vec3 end, List<Waypoint> path) {
    /** A point of a path, and the time at which the targets are put as the shot passes it. */
    public record Waypoint(Vec3 position, double viewMs) {}

    /**
     * A straight part. Position and time both change linearly along it.
     *
     * @param before the length of the legs before it
     */
    public record Leg(Ray ray, double fromMs, double toMs, double before) {
        public Vec3 position(double fraction) {
            return ray.at(ray.length() * fraction);
        }

        public double timeMs(double fraction) {
            return fromMs + (toMs - fromMs) * fraction;
        }

        /** Carried on at the same speed, to at most twice its length. */
        public Leg extendedBy(double distance) {
            double share = ray.length() == 0 ? 1 : 1 + Math.min(1, distance / ray.length());
            return new Leg(new Ray(ray.start(), ray.direction(), ray.length() * share), fromMs, timeMs(share), before);
        }

        public double earliestMs() {
            return Math.min(fromMs, toMs);
        }

        public double latestMs() {
            return Math.max(fromMs, toMs);
        }
    }

    public static Trajectory between(Vec3 start, Vec3 end) {
        return new Trajectory(start, end, List.of());
    }

    public static Trajectory along(List<Waypoint> path) {
        return new Trajectory(path.get(0).position(), path.get(path.size() - 1).position(), path);
    }

    public boolean isPath() {
        return !path.isEmpty();
    }

    /** The segment, or a path's first leg. */
    public Ray ray() {
        return Ray.between(start, isPath() ? path.get(1).position() : end);
    }

    /** Its straight parts in order. A segment has one, at time 0. */
    public List<Leg> legs() {
        if (!isPath()) {
            return List.of(new Leg(ray(), 0, 0, 0));
        }
        List<Leg> legs = new ArrayList<>(path.size() - 1);
        double before = 0;
        for (int i = 1; i < path.size(); i++) {
            Ray ray = Ray.between(path.get(i - 1).position(), path.get(i).position());
            legs.add(new Leg(ray, path.get(i - 1).viewMs(), path.get(i).viewMs(), before));
            before += ray.length();
        }
        return legs;
    }

    /** The same path, flown so that it begins at a time. A segment has no times to change. */
    public Trajectory startingAt(double timeMs) {
        if (!isPath() || path.get(0).viewMs() == timeMs) {
            return this;
        }
        double firstMs = path.get(0).viewMs();
        return along(path.stream()
                .map(point -> new Waypoint(point.position(), point.viewMs() - firstMs + timeMs))
                .toList());
    }

    /** The point at a distance along it, or its end if it is shorter. */
    public Vec3 at(double distance) {
        for (Leg leg : legs()) {
            if (distance <= leg.before() + leg.ray().length()) {
                return leg.ray().at(distance - leg.before());
            }
        }
        return end;
    }

    /** Where a projectile is at a time: at the start until it is fired, and at the end after its flight. */
    public Vec3 positionAt(double timeMs) {
        for (Leg leg : legs()) {
            if (timeMs <= leg.toMs()) {
                return leg.position(timeMs <= leg.fromMs() ? 0 : (timeMs - leg.fromMs()) / (leg.toMs() - leg.fromMs()));
            }
        }
        return end;
    }
}
