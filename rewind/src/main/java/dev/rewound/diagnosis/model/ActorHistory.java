package dev.rewound.diagnosis.model;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Track;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.Span;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An actor's poses around one shot. The search places the actor hundreds of times, so unpacked and blended poses are
 * kept. It belongs to one thread.
 */
public final class ActorHistory implements Track {
    private static final int KEPT_POSES = 64;
    private static final int KEPT_BLENDS = 3;
    private static final int STRETCHES = 6;

    private final PoseTrack track;
    private final boolean blocks;
    private final double slack;
    private final Span window;
    private final int[] poseIndexes = new int[KEPT_POSES];
    private final @Nullable Pose[] poses = new Pose[KEPT_POSES];
    private final @Nullable Moment[] blendMoments = new Moment[KEPT_BLENDS];
    private final @Nullable Pose[] blends = new Pose[KEPT_BLENDS];
    private int nextBlend;
    private @Nullable Boolean jumps;

    /**
     * @param slack how far beyond its recorded hitboxes a fault may make the actor reach
     * @param window the times at which a fault may place it
     */
    ActorHistory(PoseTrack track, boolean blocks, double slack, Span window) {
        this.track = track;
        this.blocks = blocks;
        this.slack = slack;
        this.window = window;
        Arrays.fill(poseIndexes, -1);
    }

    public Actor actor() {
        return track.actor();
    }

    /** Whether it stops the shot without being hit, as cover does. */
    public boolean blocks() {
        return blocks;
    }

    @Override
    public int size() {
        return track.size();
    }

    @Override
    public double timeMs(int index) {
        return track.timeMs(index);
    }

    @Override
    public int indexAt(double timeMs) {
        return track.indexAt(timeMs);
    }

    @Override
    public boolean teleported(int index) {
        return track.teleported(index);
    }

    public boolean absent(int index) {
        return track.absent(index);
    }

    @Override
    public @Nullable Pose pose(int index) {
        int slot = index % KEPT_POSES;
        if (poseIndexes[slot] != index) {
            poseIndexes[slot] = index;
            Pose pose = track.pose(index);
            poses[slot] = pose == null ? null : pose.withScaleApplied();
        }
        return poses[slot];
    }

    @Override
    public @Nullable Pose at(Moment moment) {
        for (int i = 0; i < KEPT_BLENDS; i++) {
            if (same(moment, blendMoments[i])) {
                return blends[i];
            }
        }
        nextBlend = (nextBlend + 1) % KEPT_BLENDS;
        blendMoments[nextBlend] = moment;
        blends[nextBlend] = Track.super.at(moment);
        return blends[nextBlend];
    }

    /** A record's own equals is slow until it is fully compiled, and this runs for every actor under every model. */
    private static boolean same(Moment moment, @Nullable Moment other) {
        return other != null
                && moment.timeMs() == other.timeMs()
                && moment.fromMs() == other.fromMs()
                && moment.toMs() == other.toMs();
    }

    /** Whether the pose at an index starts a new life or follows a teleport. */
    public boolean startsAnew(int index) {
        return index > 0 && !absent(index) && (teleported(index) || absent(index - 1));
    }

    /** Whether it dies, respawns or teleports around the time of the shot. */
    boolean jumps() {
        if (jumps == null) {
            jumps = IntStream.rangeClosed(Math.max(1, indexAt(window.fromMs())), lastIndex())
                    .anyMatch(i -> teleported(i) || absent(i) != absent(i - 1));
        }
        return jumps;
    }

    private int lastIndex() {
        return Math.min(size() - 1, indexAt(window.toMs()) + 1);
    }

    boolean mayBeNear(Ray ray, Moment moment) {
        return track.mayComeWithin(slack, ray, moment);
    }

    /** Whether it comes near a ray at any time at which a fault may place it. */
    boolean mayEverBeNear(Ray ray, double further) {
        double stepMs = window.lengthMs() / STRETCHES;
        for (int i = 0; i < STRETCHES; i++) {
            double fromMs = window.fromMs() + i * stepMs;
            if (track.mayComeWithin(slack + further, ray, new Moment(fromMs, fromMs, fromMs + stepMs))) {
                return true;
            }
        }
        return false;
    }
}
