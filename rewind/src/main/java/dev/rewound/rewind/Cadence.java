package dev.rewound.rewind;

/**
 * How a server keeps its history.
 *
 * @param originMs the time of any one snapshot
 * @param snapshotMs the time between snapshots, or 0 where it is not known
 * @param maxRewindMs how far back it goes; may be infinite
 */
public record Cadence(double originMs, double snapshotMs, double maxRewindMs) {
    /** The nearest whole snapshot, where their rate is known. */
    double rounded(double timeMs) {
        return snapshotMs > 0 ? originMs + Math.rint((timeMs - originMs) / snapshotMs) * snapshotMs : timeMs;
    }
}
