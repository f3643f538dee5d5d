package dev.rewound.correctgame;

import java.util.function.DoubleUnaryOperator;

/** A shape that knows only how far a point is from it. */
sealed interface Collider {
    /** 0 or less inside. */
    double distance(Xyz point);

    /** From a point outside, once the shape is scaled by unequal factors. */
    double stretchedDistance(Xyz point, Xyz scale);

    /** The gap between a sphere and the scaled shape, or a smaller one that is 0 only where they touch. */
    default double gap(Xyz center, double radius, Xyz scale) {
        double atLeast = distance(center.over(scale)) * scale.least();
        return (scale.uniform() || radius == 0 || atLeast <= 0 || atLeast > 2 * radius
                        ? atLeast
                        : stretchedDistance(center, scale))
                - radius;
    }

    /** A capsule, or a sphere if its ends are the same. */
    record Round(Xyz a, Xyz b, double radius) implements Collider {
        @Override
        public double distance(Xyz point) {
            return point.distanceToSegment(a, b) - radius;
        }

        /** It is an ellipsoid that slides from one end to the other. */
        @Override
        public double stretchedDistance(Xyz point, Xyz scale) {
            DoubleUnaryOperator at = u -> fromEllipsoid(point.minus(a.lerp(b, u).times(scale)), scale.times(radius));
            double low = 0;
            double high = a.equals(b) ? 0 : 1;
            while (high - low > 1e-6) {
                double middle = (low + high) / 2;
                if (at.applyAsDouble(middle - 1e-7) < at.applyAsDouble(middle + 1e-7)) {
                    high = middle;
                } else {
                    low = middle;
                }
            }
            return Math.min(at.applyAsDouble(low), at.applyAsDouble(high));
        }

        /** Bisects for the Lagrange multiplier of the nearest point. */
        private static double fromEllipsoid(Xyz point, Xyz radii) {
            Xyz squares = radii.times(radii);
            double low = 0;
            double high = point.length() * radii.length();
            Xyz nearest = point;
            for (int i = 0; i < 50; i++) {
                double multiplier = (low + high) / 2;
                nearest = point.times(squares).over(squares.plus(Xyz.ONE.times(multiplier)));
                if (nearest.over(radii).length() > 1) {
                    low = multiplier;
                } else {
                    high = multiplier;
                }
            }
            return nearest.minus(point).length();
        }
    }

    record Cuboid(Xyz center, Xyz half, AxisAngle rotation) implements Collider {
        @Override
        public double distance(Xyz point) {
            Xyz p = rotation.undo(point.minus(center));
            return new Xyz(
                            Math.max(0, Math.abs(p.x()) - half.x()),
                            Math.max(0, Math.abs(p.y()) - half.y()),
                            Math.max(0, Math.abs(p.z()) - half.z()))
                    .length();
        }

        @Override
        public double stretchedDistance(Xyz point, Xyz scale) {
            Xyz[] corners = new Xyz[8];
            for (int i = 0; i < 8; i++) {
                Xyz signs = new Xyz(2 * (i & 1) - 1, (i & 2) - 1, ((i & 4) >> 1) - 1);
                corners[i] = rotation.apply(half.times(signs)).plus(center).times(scale);
            }
            // Each face is covered by the triangles of a corner and two of its neighbours.
            double least = Double.POSITIVE_INFINITY;
            for (int i : new int[] {0, 3, 5, 6}) {
                for (int bit = 1; bit < 8; bit *= 2) {
                    Facet facet = new Facet(corners[i], corners[i ^ bit], corners[i ^ (bit * 2 % 7)]);
                    least = Math.min(least, facet.distance(point));
                }
            }
            return least;
        }
    }

    /** A triangle. */
    record Facet(Xyz a, Xyz b, Xyz c) implements Collider {
        @Override
        public double distance(Xyz point) {
            Xyz normal = b.minus(a).cross(c.minus(a));
            double area = normal.dot(normal);
            double u = point.minus(a).cross(c.minus(a)).dot(normal) / area;
            double v = b.minus(a).cross(point.minus(a)).dot(normal) / area;
            return u >= 0 && v >= 0 && u + v <= 1
                    ? Math.abs(point.minus(a).dot(normal)) / Math.sqrt(area)
                    : Math.min(
                            point.distanceToSegment(a, b),
                            Math.min(point.distanceToSegment(b, c), point.distanceToSegment(c, a)));
        }

        @Override
        public double stretchedDistance(Xyz point, Xyz scale) {
            return new Facet(a.times(scale), b.times(scale), c.times(scale)).distance(point);
        }
    }
}
