package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;

/** The pixels that a solid may cover, and the least depth that it may have. */
record PictureBox(int left, int right, int top, int bottom, double nearestDepth) {
    /** Around what is ahead of the camera of a box along the axes of view space. */
    static PictureBox of(Raster raster, Projection projection, Vec3 center, Vec3 halfSize) {
        double near = Math.max(Projection.NEAR, center.z() - halfSize.z());
        double far = center.z() + halfSize.z();
        if (far < near) {
            return new PictureBox(0, 0, 0, 0, near);
        }
        return ofSlopes(
                raster,
                projection,
                leastSlope(center.x() - halfSize.x(), near, far),
                -leastSlope(-center.x() - halfSize.x(), near, far),
                leastSlope(center.y() - halfSize.y(), near, far),
                -leastSlope(-center.y() - halfSize.y(), near, far),
                near);
    }

    /** With room for a smooth edge. */
    static PictureBox ofSlopes(
            Raster raster, Projection projection, double left, double right, double low, double high, double depth) {
        return new PictureBox(
                raster.column(projection.x(left, 1) - 0.5),
                raster.column(projection.x(right, 1) + 1.5),
                raster.row(projection.y(high, 1) - 0.5),
                raster.row(projection.y(low, 1) + 1.5),
                depth);
    }

    /** The least slope that a sideways offset has between two depths. */
    private static double leastSlope(double aside, double near, double far) {
        return aside / (aside < 0 ? near : far);
    }

    int pixels() {
        return (right - left) * (bottom - top);
    }

    /** Whether each of its pixels already shows something nearer. */
    boolean isHidden(Raster raster) {
        float nearest = (float) (1 / nearestDepth);
        for (int y = top; y < bottom; y++) {
            for (int i = y * raster.width + left, end = y * raster.width + right; i < end; i++) {
                if (raster.nearness[i] < nearest) {
                    return false;
                }
            }
        }
        return true;
    }
}
