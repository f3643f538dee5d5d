package dev.rewound.correctgame;

import java.util.SplittableRandom;

/** A rotation about a unit axis. Two about the same axis blend by their angles, which is the shortest arc below half a turn. */
record AxisAngle(Xyz axis, double radians) {
    static final AxisAngle NONE = new AxisAngle(new Xyz(0, 1, 0), 0);

    static AxisAngle any(SplittableRandom random) {
        return new AxisAngle(Xyz.within(random, 1).unit(), random.nextDouble(6));
    }

    /** Rodrigues' formula. */
    Xyz apply(Xyz v) {
        double cos = Math.cos(radians);
        return v.times(cos).plus(axis.cross(v).times(Math.sin(radians))).plus(axis.times(axis.dot(v) * (1 - cos)));
    }

    Xyz undo(Xyz v) {
        return radians == 0 ? v : new AxisAngle(axis, -radians).apply(v);
    }
}
