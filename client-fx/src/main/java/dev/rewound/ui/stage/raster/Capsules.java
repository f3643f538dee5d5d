package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Vec3;
import java.util.HashMap;
import java.util.Map;

/**
 * Paints capsules by casting each pixel's ray, so the outline is exact at any angle. This is the stage's hottest loop,
 * which is why it works on bare numbers in view space and not through {@link Capsule#entry}. A ray is (u, v, 1), so
 * distance along it is depth. For one thread.
 */
final class Capsules {
    private static final double OUTLINE_PIXELS = 1.6;
    private static final int OUTLINE_SHADE = 130;

    private final Raster raster;
    private final Projection projection;
    private final Vec3 toSun;
    private final double firstU;
    private final double uPerPixel;
    private final Map<Integer, int[]> shadesByColor = new HashMap<>();

    Capsules(Raster raster, Projection projection) {
        this.raster = raster;
        this.projection = projection;
        toSun = projection.turnToView(Light.TO_SUN);
        firstU = projection.slopeX(0.5);
        uPerPixel = 1 / projection.focalLength();
    }

    void paint(Capsule capsule, int color, int strength) {
        Vec3 a = projection.toView(capsule.a());
        Vec3 b = projection.toView(capsule.b());
        double radius = capsule.radius();
        PictureBox box = pictureBox(a, b, radius);
        // From inside, as through a player's own eyes, nothing of a capsule is seen.
        if (radius <= 0 || box.isHidden(raster) || capsule.distanceTo(projection.eye()) <= 0) {
            return;
        }
        Surface surface = new Surface(a, b, radius, shadesByColor.computeIfAbsent(color, Light::curved), strength);
        for (int y = box.top(); y < box.bottom(); y++) {
            surface.paintRow(y, box.left(), box.right());
        }
    }

    private PictureBox pictureBox(Vec3 a, Vec3 b, double radius) {
        double nearest = Math.min(a.z(), b.z()) - radius;
        if (nearest <= Projection.NEAR) {
            Vec3 halfSize = b.minus(a).abs().times(0.5).plus(Vec3.ONE.times(radius));
            return PictureBox.of(raster, projection, a.towards(b, 0.5), halfSize);
        }
        return PictureBox.ofSlopes(
                raster,
                projection,
                reach(a.x(), a.z(), b.x(), b.z(), -radius),
                reach(a.x(), a.z(), b.x(), b.z(), radius),
                reach(a.y(), a.z(), b.y(), b.z(), -radius),
                reach(a.y(), a.z(), b.y(), b.z(), radius),
                nearest);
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

    /** One capsule, from {@code a} along {@code axis}. A name such as {@code rayAxis} is the dot product of the two. */
    private final class Surface {
        private final Vec3 a;
        private final Vec3 axis;
        private final double length;
        private final double radius;
        private final int[] shades;
        private final int strength;
        private final double aAxis;
        private final double aSquared;
        private final double outlineWeight;

        Surface(Vec3 a, Vec3 b, double radius, int[] shades, int strength) {
            this.a = a;
            this.radius = radius;
            this.shades = shades;
            this.strength = strength;
            axis = b.minus(a).unit();
            length = a.distanceTo(b);
            aAxis = a.dot(axis);
            aSquared = a.dot(a);
            // A thin capsule would be all outline.
            double depth = Math.max(Projection.NEAR, (a.z() + b.z()) / 2);
            outlineWeight = OUTLINE_SHADE * within(radius * projection.focalLength() / depth / 12, 1);
        }

        /** A capsule is convex, so only the pixels at each end of a row need their distance from the outline. */
        void paintRow(int y, int left, int right) {
            int from = paintEdge(y, left, right, 1);
            if (from < right) {
                paintPixels(y, from, paintEdge(y, right - 1, from, -1) + 1, OUTLINE_PIXELS);
            }
        }

        /** Paints from one side up to the first pixel within the outline, and returns that pixel, or else {@code end}. */
        private int paintEdge(int y, int start, int end, int direction) {
            double v = projection.slopeY(y + 0.5);
            boolean entered = false;
            for (int x = start; (end - x) * direction > 0; x += direction) {
                double inside = pixelsInside(firstU + x * uPerPixel, v);
                if (inside >= OUTLINE_PIXELS) {
                    return x;
                } else if (inside > -0.5) {
                    entered = true;
                    paintPixels(y, x, x + 1, inside);
                } else if (entered) {
                    break;
                } else {
                    x += direction * (int) within(-inside * 0.7 - 1, 32);
                }
            }
            return end;
        }

        /** How far inside the outline a ray passes: negative outside it. */
        private double pixelsInside(double u, double v) {
            double raySquared = u * u + v * v + 1;
            double rayAxis = u * axis.x() + v * axis.y() + axis.z();
            double rayA = u * a.x() + v * a.y() + a.z();
            double along = length == 0
                    ? 0
                    : within((rayA * rayAxis - raySquared * aAxis) / (raySquared - rayAxis * rayAxis + 1e-12), length);
            double ahead = rayA + along * rayAxis;
            double missSquared = aSquared + along * (2 * aAxis + along) - ahead * ahead / raySquared;
            return ahead > 0
                    ? (radius - Math.sqrt(Math.abs(missSquared))) * (projection.focalLength() * raySquared / ahead)
                    : Double.NEGATIVE_INFINITY;
        }

        private void paintPixels(int y, int from, int to, double inside) {
            double v = projection.slopeY(y + 0.5);
            double rowSquared = v * v + 1;
            double rowAxis = v * axis.y() + axis.z();
            double rowA = v * a.y() + a.z();
            double rowSun = v * toSun.y() + toSun.z();
            double ballConstant = aSquared - radius * radius;
            double cylinderConstant = ballConstant - aAxis * aAxis;
            double aSun = a.dot(toSun);
            double axisSun = axis.dot(toSun);
            double perRadius = 1 / radius;
            int alpha = (Raster.alpha(inside + 0.5) * strength) >> 8;
            int outline = (int) (outlineWeight * within(OUTLINE_PIXELS - inside, 1));
            float[] nearness = raster.nearness;
            int index = y * raster.width + from;
            double u = firstU + from * uPerPixel;
            for (int x = from; x < to; x++, index++, u += uPerPixel) {
                double raySquared = u * u + rowSquared;
                double rayAxis = u * axis.x() + rowAxis;
                double rayA = u * a.x() + rowA;
                double depth = 0;
                double along = 0;
                if (length > 0) {
                    depth = entry(raySquared - rayAxis * rayAxis + 1e-12, rayA - rayAxis * aAxis, cylinderConstant);
                    along = depth * rayAxis - aAxis;
                }
                // A ray that enters the endless cylinder beyond an end meets that end's ball.
                if (along <= 0) {
                    along = 0;
                    depth = entry(raySquared, rayA, ballConstant);
                } else if (along >= length) {
                    along = length;
                    depth = entry(raySquared, rayA + along * rayAxis, ballConstant + along * (2 * aAxis + along));
                }
                if (depth >= Projection.NEAR && depth * nearness[index] < 1) {
                    double facing = (depth * (u * toSun.x() + rowSun) - aSun - along * axisSun) * perRadius;
                    int color = shades[Light.step(facing)];
                    raster.cover(
                            index,
                            outline == 0 ? color : Raster.mix(color, Light.SHADE, outline),
                            alpha,
                            1 / (float) depth);
                }
            }
        }
    }

    /** The lesser root of at² − 2bt + c, or where it comes closest to one. */
    private static double entry(double a, double b, double c) {
        double square = b * b - a * c;
        return (b - (square > 0 ? Math.sqrt(square) : 0)) / a;
    }

    private static double within(double value, double most) {
        return value > most ? most : value > 0 ? value : 0;
    }
}
