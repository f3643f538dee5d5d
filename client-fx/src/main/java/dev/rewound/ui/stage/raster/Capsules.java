package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Vec3;

/**
 * Paints capsules by casting each pixel's ray, so the outline is exact at any angle. This is the stage's hottest loop,
 * which is why it works on bare numbers in view space and not through {@link Capsule#entry}. For one thread.
 */
final class Capsules {
    private static final double OUTLINE_PIXELS = 1.6;
    private static final int OUTLINE_SHADE = 130;

    private final Raster raster;
    private final Projection projection;
    private final Vec3 toSun;

    Capsules(Raster raster, Projection projection) {
        this.raster = raster;
        this.projection = projection;
        toSun = projection.turnToView(Light.TO_SUN);
    }

    void paint(Capsule capsule, int color, int strength) {
        Vec3 a = projection.toView(capsule.a());
        Vec3 b = projection.toView(capsule.b());
        double radius = capsule.radius();
        if (Math.max(a.z(), b.z()) + radius < Projection.NEAR || radius <= 0) {
            return;
        }
        int left = 0;
        int right = raster.width;
        int top = raster.top;
        int bottom = raster.bottom;
        if (Math.min(a.z(), b.z()) - radius > Projection.NEAR) {
            Vec3 least =
                    new Vec3(reach(a.x(), a.z(), b.x(), b.z(), -radius), reach(a.y(), a.z(), b.y(), b.z(), -radius), 1);
            Vec3 most =
                    new Vec3(reach(a.x(), a.z(), b.x(), b.z(), radius), reach(a.y(), a.z(), b.y(), b.z(), radius), 1);
            left = raster.column(projection.x(least) - 0.5);
            right = raster.column(projection.x(most) + 1.5);
            top = raster.row(projection.y(most) - 0.5);
            bottom = raster.row(projection.y(least) + 1.5);
        }
        Vec3 axis = b.minus(a).unit();
        double length = a.distanceTo(b);
        for (int y = top; y < bottom; y++) {
            paintRow(y, left, right, a, axis, length, radius, color, strength);
        }
    }

    /** The furthest slope, to the side that the radius's sign gives, that touches either end. */
    private static double reach(double a, double depthA, double b, double depthB, double radius) {
        double first = tangent(a, depthA, radius);
        double second = tangent(b, depthB, radius);
        return radius > 0 ? Math.max(first, second) : Math.min(first, second);
    }

    private static double tangent(double aside, double depth, double radius) {
        double rest = depth * depth - radius * radius;
        return (aside * depth + radius * Math.sqrt(aside * aside + rest)) / rest;
    }

    private void paintRow(
            int y, int left, int right, Vec3 a, Vec3 axis, double length, double radius, int color, int strength) {
        double v = projection.slopeY(y + 0.5);
        double firstU = projection.slopeX(0.5);
        double focalLength = projection.focalLength();
        double perPixel = 1 / focalLength;
        double aAxis = a.dot(axis);
        double aSquared = a.dot(a);
        double aSun = a.dot(toSun);
        double axisSun = axis.dot(toSun);
        double perRadius = 1 / radius;
        boolean entered = false;
        for (int x = left; x < right; x++) {
            // The ray is (u, v, 1), so distance along it is depth.
            double u = firstU + x * perPixel;
            double raySquared = u * u + v * v + 1;
            double perRaySquared = 1 / raySquared;
            double rayAxis = u * axis.x() + v * axis.y() + axis.z();
            double rayA = u * a.x() + v * a.y() + a.z();
            double perAcross = 1 / (raySquared - rayAxis * rayAxis + 1e-12);
            double passDepth = (rayA - rayAxis * aAxis) * perAcross;

            // Where the ray passes the axis gives the coverage.
            double along = within(passDepth * rayAxis - aAxis, length);
            double ahead = rayA + along * rayAxis;
            double missSquared = aSquared + along * (2 * aAxis + along) - ahead * ahead * perRaySquared;
            double pixelsPerMetre = focalLength * raySquared / ahead;
            double inside = (radius - Math.sqrt(Math.abs(missSquared))) * pixelsPerMetre;
            if (ahead <= 0 || inside <= -0.5) {
                if (entered) {
                    return;
                }
                x += ahead > 0 ? (int) within(-inside * 0.7 - 1, 32) : 0;
                continue;
            }
            entered = true;

            // Where it enters the endless cylinder gives the ball of the capsule that it meets first.
            double chordSquared = passDepth * passDepth - (aSquared - aAxis * aAxis - radius * radius) * perAcross;
            along = within((passDepth - root(chordSquared)) * rayAxis - aAxis, length);
            double ballDepth = (rayA + along * rayAxis) * perRaySquared;
            double ballSquared = aSquared + along * (2 * aAxis + along) - radius * radius;
            double depth = ballDepth - root(ballDepth * ballDepth - ballSquared * perRaySquared);
            int index = y * raster.width + x;
            if (depth < Projection.NEAR || depth * raster.nearness[index] >= 1) {
                continue;
            }
            double raySun = u * toSun.x() + v * toSun.y() + toSun.z();
            int lit = Light.curved(color, (depth * raySun - aSun - along * axisSun) * perRadius);
            if (inside < OUTLINE_PIXELS) {
                double weight = within(radius * pixelsPerMetre / 12, 1) * within(OUTLINE_PIXELS - inside, 1);
                lit = Raster.mix(lit, Light.SHADE, (int) (weight * OUTLINE_SHADE));
            }
            raster.cover(index, lit, (Raster.alpha(inside + 0.5) * strength) >> 8, (float) (1 / depth));
        }
    }

    private static double within(double value, double most) {
        return value > most ? most : value > 0 ? value : 0;
    }

    private static double root(double square) {
        return square > 0 ? Math.sqrt(square) : 0;
    }
}
