package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;

/** A plane's nearness, which is linear across the picture. */
record Plane(double perX, double perY, double base) {
    static Plane of(Projection projection, Vec3 point, Vec3 normal) {
        double offset = point.minus(projection.eye()).dot(normal);
        return inView(projection, projection.turnToView(normal).times(1 / offset));
    }

    /** The plane of the points in view space whose dot product with {@code scaled} is 1. */
    static Plane inView(Projection projection, Vec3 scaled) {
        return new Plane(
                scaled.x() / projection.focalLength(),
                -scaled.y() / projection.focalLength(),
                scaled.dot(new Vec3(projection.slopeX(0.5), projection.slopeY(0.5), 1)));
    }

    double nearness(int x, int y) {
        return base + perX * x + perY * y;
    }
}
