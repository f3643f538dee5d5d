package dev.rewound.geometry;

import java.util.List;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public static final Vec3 ONE = new Vec3(1, 1, 1);

    /** The unit vectors along x, y and z. */
    public static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    public Vec3 plus(Vec3 o) {
        return new Vec3(x + o.x, y + o.y, z + o.z);
    }

    public Vec3 minus(Vec3 o) {
        return new Vec3(x - o.x, y - o.y, z - o.z);
    }

    public Vec3 times(double k) {
        return new Vec3(x * k, y * k, z * k);
    }

    /** Each component multiplied by the other's. */
    public Vec3 times(Vec3 o) {
        return new Vec3(x * o.x, y * o.y, z * o.z);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    /** The largest component, without its sign. */
    public double largest() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    /** The smallest component, without its sign. */
    public double smallest() {
        return Math.min(Math.abs(x), Math.min(Math.abs(y), Math.abs(z)));
    }

    /** Whether all three components are equal. */
    boolean uniform() {
        return x == y && y == z;
    }

    public double dot(Vec3 o) {
        return x * o.x + y * o.y + z * o.z;
    }

    public Vec3 cross(Vec3 o) {
        return new Vec3(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 o) {
        double dx = x - o.x;
        double dy = y - o.y;
        double dz = z - o.z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** This direction at length 1, or zero if it has none. */
    public Vec3 unit() {
        double length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    public Vec3 towards(Vec3 o, double fraction) {
        return new Vec3(x + (o.x - x) * fraction, y + (o.y - y) * fraction, z + (o.z - z) * fraction);
    }
}
