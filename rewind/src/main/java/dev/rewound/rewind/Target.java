package dev.rewound.rewind;

import org.jspecify.annotations.Nullable;

/** An actor as the judge needs it while a shot is in flight. */
public interface Target {
    /** Where it is at a time, or null if it is not there. */
    @Nullable
    Figure at(double timeMs);

    /** The time of its first pose after a time, or infinity. Between two poses it moves smoothly. */
    double nextPoseMs(double timeMs);
}
