package dev.rewound.rewind;

import org.jspecify.annotations.Nullable;

/** One actor's poses in order of time, and the one way to place the actor between them. */
public interface Track {
    int size();

    double timeMs(int index);

    /** Null where the actor is absent. */
    @Nullable
    Pose pose(int index);

    /** Whether the actor came to this pose by a jump, such as a respawn, that must not be blended. */
    boolean teleported(int index);

    /** The index of the last pose at or before a time, or -1. */
    default int indexAt(double timeMs) {
        int low = -1;
        int high = size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (timeMs(middle) <= timeMs) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The pose at a moment, or null if the actor was not there. */
    default @Nullable Pose at(Moment moment) {
        int from = indexAt(moment.fromMs());
        Pose earlier = after(from, moment.fromMs());
        if (earlier == null || moment.fraction() == 0) {
            return earlier;
        }
        int to = indexAt(moment.toMs());
        for (int i = from + 1; i <= to; i++) {
            if (teleported(i)) {
                return earlier;
            }
        }
        Pose later = after(to, moment.toMs());
        return later == null ? earlier : earlier.towards(later, moment.fraction());
    }

    private @Nullable Pose after(int index, double timeMs) {
        Pose earlier = index < 0 ? null : pose(index);
        if (earlier == null || timeMs(index) == timeMs) {
            return earlier;
        }
        if (index + 1 == size()) {
            return null;
        }
        Pose later = teleported(index + 1) ? null : pose(index + 1);
        return later == null
                ? earlier
                : earlier.towards(later, new Moment(timeMs(index), timeMs, timeMs(index + 1)).fraction());
    }
}
