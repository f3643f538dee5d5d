package dev.rewound.rewind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor's recent poses, for a game's server to rewind in. It belongs to one thread. */
public final class PoseHistory implements Track {
    private record Entry(double timeMs, @Nullable Pose pose, boolean teleported) {}

    private final double windowMs;
    private final List<Entry> entries = new ArrayList<>();

    /** Keeps what is needed to place the actor at any time up to {@code windowMs} before its newest pose. */
    public PoseHistory(double windowMs) {
        this.windowMs = windowMs;
    }

    /**
     * Adds a pose, which must be later than the last.
     *
     * @param pose null if the actor is absent from this time on
     * @param teleported whether the actor jumped here, so that nothing is blended with the pose before
     */
    public void add(double timeMs, @Nullable Pose pose, boolean teleported) {
        if (!(timeMs > (entries.isEmpty() ? Double.NEGATIVE_INFINITY : timeMs(size() - 1)))) {
            throw new IllegalArgumentException("A pose at " + timeMs + " ms is not later than the one before it.");
        }
        entries.add(new Entry(timeMs, pose, teleported));
        entries.subList(0, Math.max(0, indexAt(timeMs - windowMs))).clear();
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public double timeMs(int index) {
        return entries.get(index).timeMs();
    }

    @Override
    public @Nullable Pose pose(int index) {
        return entries.get(index).pose();
    }

    @Override
    public boolean teleported(int index) {
        return entries.get(index).teleported();
    }
}
