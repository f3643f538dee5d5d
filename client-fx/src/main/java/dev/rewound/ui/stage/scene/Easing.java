package dev.rewound.ui.stage.scene;

import com.google.common.primitives.Doubles;

/** A change that starts and stops gently. */
public final class Easing {
    private Easing() {}

    /** From 0 to 1 with no jerk at either end. A fraction outside that range gives the nearer end. */
    public static double smooth(double fraction) {
        double within = Doubles.constrainToRange(fraction, 0, 1);
        return within * within * (3 - 2 * within);
    }
}
