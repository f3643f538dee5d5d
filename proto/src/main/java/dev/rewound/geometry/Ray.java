package dev.rewound.geometry;

/** A stretch of line: where it starts, its unit direction and how far it reaches. */
public record Ray(Vec3 start, Vec3 direction, double length) {
    public static Ray between(Vec3 start, Vec3 end) {
        return new Ray(start, end.minus(start).unit(), start.distanceTo(end));
    }

    public Vec3 at(double distance) {
        return start.plus(direction.times(distance));
    }

    public Vec3 end() {
        return at(length);
    }

    /** The distance if this ray reaches it, else {@link Shape#NEVER}. */
    double reached(double distance) {
        return distance >= 0 && distance <= length ? distance : Shape.NEVER;
    }
}
