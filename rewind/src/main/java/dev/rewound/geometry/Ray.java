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

    /** The distance along this ray at which it is nearest to a point. */
    public double along(Vec3 point) {
        return Math.max(0, Math.min(length, point.minus(start).dot(direction)));
    }

    public double distanceTo(Vec3 point) {
        return Math.sqrt(squaredDistanceTo(point));
    }

    /** This runs for every shape near every shot, so it makes no vectors. */
    private double squaredDistanceTo(Vec3 point) {
        double x = point.x() - start.x();
        double y = point.y() - start.y();
        double z = point.z() - start.z();
        double along = Math.max(0, Math.min(length, x * direction.x() + y * direction.y() + z * direction.z()));
        x -= direction.x() * along;
        y -= direction.y() * along;
        z -= direction.z() * along;
        return x * x + y * y + z * z;
    }

    /** The distance along this ray at which it is nearest to a shape. Distance to a convex shape has one minimum. */
    public double nearestTo(Shape shape) {
        double middle = along(shape.center());
        if (shape instanceof Sphere) {
            return middle;
        }
        double low = Math.max(0, middle - shape.extent());
        double high = Math.min(length, middle + shape.extent());
        for (int i = 0; i < 24; i++) {
            double half = (low + high) / 2;
            Vec3 point = at(half);
            if (shape.nearestTo(point).minus(point).dot(direction) > 0) {
                low = half;
            } else {
                high = half;
            }
        }
        return (low + high) / 2;
    }

    /** Whether this ray clearly misses a sphere. Most shapes are far from any one ray, and this rules them out cheaply. */
    public boolean passesWide(Vec3 center, double radius) {
        return squaredDistanceTo(center) > radius * radius * 1.001;
    }

    /** This ray in the space of something that stands at a position, turned. */
    public Ray relativeTo(Vec3 position, Quat rotation) {
        Quat back = rotation.inverse();
        return new Ray(back.rotate(start.minus(position)), back.rotate(direction), length);
    }

    /** The distance if this ray reaches it, else {@link Shape#NEVER}. */
    double reached(double distance) {
        return distance >= 0 && distance <= length ? distance : Shape.NEVER;
    }
}
