package dev.rewound.broadcast;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Sample;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A living player at one time.
 *
 * @param pitch of their aim, in radians upwards
 */
public record PosedPlayer(Figure figure, double pitch, int health) {
    /** The same when crouching, since head and muzzle drop together. */
    private static final double MUZZLE_BELOW_HEAD = 0.28;

    /** Empty while they are dead or away. After the trace's last poses, everyone stays as they were. */
    public static Optional<PosedPlayer> at(Trace trace, @Nullable String actor, double timeMs) {
        PoseTrack track = trace.track(actor);
        double posedMs = Math.min(timeMs, trace.posed().toMs());
        Figure figure = track == null ? null : track.figure(Moment.at(posedMs));
        if (track == null || figure == null) {
            return Optional.empty();
        }
        int index = track.indexAt(posedMs);
        Sample sample = track.sample(index);
        double pitch = sample.pitch();
        if (index + 1 < track.size() && !track.absent(index + 1) && !track.teleported(index + 1)) {
            Sample next = track.sample(index + 1);
            pitch += (next.pitch() - pitch) * new Moment(sample.timeMs(), posedMs, next.timeMs()).fraction();
        }
        return Optional.of(new PosedPlayer(figure, pitch, sample.health()));
    }

    /** As they are at this time or, if they are dead, as they fell. */
    public static Optional<PosedPlayer> lastAlive(Trace trace, @Nullable String actor, double timeMs) {
        PoseTrack track = trace.track(actor);
        int index = track == null ? -1 : track.indexAt(timeMs);
        return at(trace, actor, track != null && index > 0 && track.absent(index) ? track.timeMs(index - 1) : timeMs);
    }

    public static List<PosedPlayer> everyone(Trace trace, double timeMs) {
        double posedMs = Math.min(timeMs, trace.posed().toMs());
        return trace.tracksDuring(posedMs, posedMs).stream()
                .flatMap(track -> at(trace, track.actor().id(), posedMs).stream())
                .toList();
    }

    public String actor() {
        return figure.actor();
    }

    public Vec3 feet() {
        return figure.position();
    }

    /** Where their shots start. */
    public Vec3 muzzle() {
        double headHeight = figure.hitboxes().get(0).shape().center().y();
        return new Vec3(feet().x(), headHeight - MUZZLE_BELOW_HEAD, feet().z());
    }

    /** 0 faces +Z, and a quarter turn +X. */
    public double yaw() {
        Vec3 ahead = figure.rotation().rotate(new Vec3(0, 0, 1));
        return Math.atan2(ahead.x(), ahead.z());
    }

    public Vec3 aim() {
        return figure.rotation().rotate(new Vec3(0, Math.sin(pitch), Math.cos(pitch)));
    }
}
