package dev.rewound.correctgame;

import java.util.SplittableRandom;

record Xyz(double x, double y, double z) {
    static final Xyz ZERO = new Xyz(0, 0, 0);
    static final Xyz ONE = new Xyz(1, 1, 1);

    /** In a cube around the origin. */
    static Xyz within(SplittableRandom random, double half) {
        return new Xyz(random.nextDouble(-half, half), random.nextDouble(-half, half), random.nextDouble(-half, half));
    }

    Xyz plus(Xyz o) {
        return new Xyz(x + o.x, y + o.y, z + o.z);
    }

    Xyz minus(Xyz o) {
        return new Xyz(x - o.x, y - o.y, z - o.z);
    }

    Xyz times(double factor) {
        return new Xyz(x * factor, y * factor, z * factor);
    }

    Xyz times(Xyz o) {
        return new Xyz(x * o.x, y * o.y, z * o.z);
    }

    Xyz over(Xyz o) {
        return new Xyz(x / o.x, y / o.y, z / o.z);
    }

    double dot(Xyz o) {
        return x * o.x + y * o.y + z * o.z;
    }

    Xyz cross(Xyz o) {
        return new Xyz(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Xyz unit() {
        return times(1 / length());
    }

    double least() {
        return Math.min(x, Math.min(y, z));
    }

    boolean uniform() {
        return x == y && y == z;
    }

    Xyz lerp(Xyz o, double fraction) {
        return plus(o.minus(this).times(fraction));
    }

    double distanceToSegment(Xyz a, Xyz b) {
        Xyz along = b.minus(a);
        double fraction = along.dot(along) == 0 ? 0 : minus(a).dot(along) / along.dot(along);
        return minus(a.lerp(b, Math.max(0, Math.min(1, fraction)))).length();
    }
}
