package dev.rewound.trace;

import dev.rewound.trace.record.Span;
import java.util.Arrays;

/**
 * One actor's poses as columns: time, place on the buffer, and flags. It only appends, and sorts into new arrays, so a
 * {@link #frozen} copy shares the columns and never changes. On the builder's thread until frozen.
 */
final class PoseIndex {
    private static final int JUMPS = PackedSamples.ABSENT | PackedSamples.TELEPORTED;
    private static final int GUESSES = 8;

    double[] timesMs = new double[0];
    int[] positions = new int[0];
    byte[] flags = new byte[0];
    int size;

    /** How far from the actor's position the hitboxes that came with poses reach. */
    double reach;

    /** The most that any pose scales the hitboxes, and at least 1. */
    double scale = 1;

    private boolean sorted = true;

    void add(double timeMs, int position, int poseFlags) {
        if (size == timesMs.length) {
            int capacity = size + size / 4 + 16;
            timesMs = Arrays.copyOf(timesMs, capacity);
            positions = Arrays.copyOf(positions, capacity);
            flags = Arrays.copyOf(flags, capacity);
        }
        sorted &= size == 0 || timesMs[size - 1] < timeMs;
        timesMs[size] = timeMs;
        positions[size] = position;
        flags[size++] = (byte) poseFlags;
    }

    void addAll(PoseIndex other) {
        for (int i = 0; i < other.size; i++) {
            add(other.timesMs[i], other.positions[i], other.flags[i]);
        }
        reach = Math.max(reach, other.reach);
        scale = Math.max(scale, other.scale);
    }

    /** Whether both have poses over some stretch of time. One may begin at the instant at which the other ends. */
    boolean overlaps(PoseIndex other) {
        if (size == 0 || other.size == 0) {
            return false;
        }
        Span a = span();
        Span b = other.span();
        return a.equals(b) || (a.fromMs() < b.toMs() && b.fromMs() < a.toMs());
    }

    private Span span() {
        double[] sortedMs = frozen().timesMs;
        return new Span(sortedMs[0], sortedMs[size - 1]);
    }

    PoseIndex frozen() {
        if (!sorted) {
            sort();
        }
        PoseIndex copy = new PoseIndex();
        copy.timesMs = timesMs;
        copy.positions = positions;
        copy.flags = flags;
        copy.size = size;
        copy.reach = reach;
        copy.scale = scale;
        return copy;
    }

    /** Poses of one instant are ordered plain, then absent, then teleported, so that a death comes before its respawn. */
    private void sort() {
        double[] sortedMs = timesMs.clone();
        Arrays.sort(sortedMs, 0, size);
        int[] sortedPositions = new int[positions.length];
        byte[] sortedFlags = new byte[flags.length];
        int[] taken = new int[size];
        for (int jump = 0; jump < JUMPS; jump++) {
            for (int i = 0; i < size; i++) {
                if ((flags[i] & JUMPS) == jump) {
                    int last = lastAtOrBefore(sortedMs, size, Math.nextDown(timesMs[i]));
                    int slot = last + 1 + taken[last + 1]++;
                    sortedPositions[slot] = positions[i];
                    sortedFlags[slot] = flags[i];
                }
            }
        }
        timesMs = sortedMs;
        positions = sortedPositions;
        flags = sortedFlags;
        sorted = true;
    }

    /** Poses mostly come at a steady rate between gaps, so a few guesses in proportion are tried before halving. */
    static int lastAtOrBefore(double[] timesMs, int size, double timeMs) {
        if (size == 0 || timeMs < timesMs[0]) {
            return -1;
        }
        int high = size - 1;
        if (timeMs >= timesMs[high]) {
            return high;
        }
        int low = 0;
        double posesPerMs = high / (timesMs[high] - timesMs[0]);
        int probe = 0;
        for (int tries = 0; high - low > 1; tries++) {
            double guess = probe + (timeMs - timesMs[probe]) * posesPerMs;
            probe = tries < GUESSES ? Math.max(low + 1, Math.min(high - 1, (int) guess)) : (low + high) >>> 1;
            if (timesMs[probe] <= timeMs) {
                low = probe;
            } else {
                high = probe;
            }
        }
        return low;
    }
}
