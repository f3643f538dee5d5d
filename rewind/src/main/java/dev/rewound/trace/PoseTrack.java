package dev.rewound.trace;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Track;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.store.PackedBuffer;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An actor and its recorded poses. Immutable. */
public final class PoseTrack implements Track {
    private static final double ROOM_FOR_ROUNDING = 1.001;

    private final Actor actor;
    private final PoseIndex index;
    private final PackedBuffer.Written buffer;
    private final double reach;

    PoseTrack(Actor actor, PoseIndex index, PackedBuffer.Written buffer) {
        this.actor = actor;
        this.index = index;
        this.buffer = buffer;
        this.reach = Math.max(index.reach, reachOf(actor.hitboxes())) * index.scale;
    }

    static double reachOf(List<Solid> hitboxes) {
        double reach = 0;
        for (Solid hitbox : hitboxes) {
            reach = Math.max(
                    reach, hitbox.shape().center().length() + hitbox.shape().extent());
        }
        return reach;
    }

    /** No hitbox is ever further than this from the actor's origin. */
    public double reach() {
        return reach;
    }

    public Actor actor() {
        return actor;
    }

    @Override
    public int size() {
        return index.size;
    }

    @Override
    public double timeMs(int i) {
        return index.timesMs[i];
    }

    @Override
    public int indexAt(double timeMs) {
        return PoseIndex.lastAtOrBefore(index.timesMs, index.size, timeMs);
    }

    /** A pose as it was recorded, with its pitch and health. */
    public Sample sample(int i) {
        return PackedSamples.read(buffer.from(index.positions[i]), timeMs(i), index.flags[i]);
    }

    @Override
    public @Nullable Pose pose(int i) {
        Sample sample = sample(i);
        return sample.position() == null
                ? null
                : new Pose(
                        sample.position(),
                        sample.rotation(),
                        sample.hitboxes() == null ? actor.hitboxes() : sample.hitboxes(),
                        sample.scale());
    }

    /** Its hitboxes are already scaled. */
    @Override
    public @Nullable Pose at(Moment moment) {
        Pose pose = Track.super.at(moment);
        return pose == null ? null : pose.withScaleApplied();
    }

    /** The time of the first pose after a time, or infinity. */
    public double nextPoseMs(double timeMs) {
        int next = indexAt(timeMs) + 1;
        return next < size() ? timeMs(next) : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean teleported(int i) {
        return (index.flags[i] & PackedSamples.TELEPORTED) != 0;
    }

    public boolean absent(int i) {
        return (index.flags[i] & PackedSamples.ABSENT) != 0;
    }

    /** The actor placed in the world, or null if it was not there. */
    public @Nullable Figure figure(Moment moment) {
        Pose pose = at(moment);
        return pose == null ? null : pose.place(actor.id(), actor.cover());
    }

    /** When it died or left. */
    public double[] deathsMs() {
        return timesWhere(i -> absent(i) && !absent(i - 1));
    }

    /** When it came back, or jumped to another place. */
    public double[] respawnsMs() {
        return timesWhere(i -> teleported(i) || (absent(i - 1) && !absent(i)));
    }

    private double[] timesWhere(IntPredicate test) {
        return IntStream.range(1, size()).filter(test).mapToDouble(this::timeMs).toArray();
    }

    /**
     * False if the ray certainly passes this actor by more than a gap. It reads positions only, which spares most actors the
     * cost of being placed.
     */
    public boolean mayComeWithin(double gap, Ray ray, Moment moment) {
        Sphere bounds = bounds(moment.fromMs(), moment.toMs());
        return bounds != null && ray.distanceTo(bounds.center()) <= (bounds.radius() + gap) * ROOM_FOR_ROUNDING;
    }

    /** A sphere that holds its hitboxes throughout a span, or null if it is absent all that time. */
    @Nullable
    Sphere bounds(double fromMs, double toMs) {
        int first = indexAt(fromMs);
        int last = first + 1;
        while (last < size() && timeMs(last) <= toMs) {
            last++;
        }
        last = Math.min(size() - 1, last);
        int i = Math.max(0, first);
        while (i <= last && absent(i)) {
            i++;
        }
        if (i > last) {
            return null;
        }
        Vec3 anchor = position(i);
        double strayedSquared = 0;
        while (++i <= last) {
            if (!absent(i)) {
                Vec3 step = position(i).minus(anchor);
                strayedSquared = Math.max(strayedSquared, step.dot(step));
            }
        }
        return new Sphere(anchor, reach + Math.sqrt(strayedSquared));
    }

    private Vec3 position(int i) {
        return buffer.from(index.positions[i]).vector();
    }
}
