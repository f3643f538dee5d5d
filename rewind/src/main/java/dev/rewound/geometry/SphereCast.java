package dev.rewound.geometry;

import java.util.function.UnaryOperator;

/** Moves a sphere along a ray until it touches a convex shape. */
final class SphereCast {
    private static final int MOST_STEPS = 64;

    private SphereCast() {}

    /**
     * The whole shape lies behind the plane through its nearest point, so the sphere can safely move up to that plane.
     * Repeating this is Newton's method, and takes a few steps.
     *
     * @param nearest the shape's nearest point to another; that point itself if it is inside
     */
    static double entry(Ray ray, double radius, UnaryOperator<Vec3> nearest) {
        double distance = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            Vec3 center = ray.at(distance);
            Vec3 toShape = nearest.apply(center).minus(center);
            double apart = toShape.length();
            if (apart - radius <= radius * 1e-9 + center.largest() * 1e-14) {
                return distance;
            }
            double closing = toShape.dot(ray.direction()) / apart;
            distance += (apart - radius) / closing;
            if (closing <= 0 || distance > ray.length()) {
                return Shape.NEVER;
            }
        }
        return distance;
    }
}
