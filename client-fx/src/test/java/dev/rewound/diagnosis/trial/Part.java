package dev.rewound.diagnosis.trial;

import org.jspecify.annotations.Nullable;

/**
 * A hitbox or wall of a simulated game: a capsule from {@code a} to {@code b}, or, if {@code half} is given, a box
 * about {@code a} that is turned by {@code yaw}.
 */
record Part(
        String name,
        Point a,
        Point b,
        double radius,
        @Nullable Point half,
        double yaw) {
    static final double MISSED = Double.POSITIVE_INFINITY;

    static Part capsule(String name, Point a, Point b, double radius) {
        return new Part(name, a, b, radius, null, 0);
    }

    static Part box(String name, Point center, Point half) {
        return new Part(name, center, center, 0, half, 0);
    }

    Part mix(Part o, double share) {
        return new Part(name, a.mix(o.a, share), b.mix(o.b, share), radius, half, yaw);
    }

    Part moved(Point by) {
        return new Part(name, a.add(by), b.add(by), radius, half, yaw);
    }

    Part turned(double by, double sin, double cos) {
        return new Part(name, a.yawed(sin, cos), b.yawed(sin, cos), radius, half, yaw + by);
    }

    Part thickened(double factor, double added) {
        return half == null
                ? capsule(name, a, b, radius * factor + added)
                : new Part(name, a, b, 0, half.times(factor).add(new Point(1, 1, 1), added), yaw);
    }

    /** How far along a line it is entered, found by stepping by the distance to the surface. */
    double entry(Point start, Point direction, double range) {
        Point middle = a.mix(b, 0.5);
        double reach = half == null ? a.to(b).norm() / 2 + radius : half.norm();
        double along = start.to(middle).dot(direction);
        if (start.add(direction, along).to(middle).norm() > reach) {
            return MISSED;
        }
        double sin = half == null ? 0 : Math.sin(-yaw);
        double cos = half == null ? 1 : Math.cos(yaw);
        double at = Math.max(0, along - reach);
        for (int step = 0; step < 5000 && at <= Math.min(range, along + reach); step++) {
            double distance = distance(start.add(direction, at), sin, cos);
            if (distance < 1e-6) {
                return at;
            }
            at += distance;
        }
        return MISSED;
    }

    private double distance(Point p, double sin, double cos) {
        if (half == null) {
            Point axis = a.to(b);
            double share = axis.dot(axis) == 0 ? 0 : a.to(p).dot(axis) / axis.dot(axis);
            return a.mix(b, Math.max(0, Math.min(1, share))).to(p).norm() - radius;
        }
        Point q = a.to(p).yawed(sin, cos);
        return new Point(
                        Math.max(0, Math.abs(q.x()) - half.x()),
                        Math.max(0, Math.abs(q.y()) - half.y()),
                        Math.max(0, Math.abs(q.z()) - half.z()))
                .norm();
    }
}
