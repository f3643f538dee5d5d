package dev.rewound.diagnosis.finding;

import com.google.common.collect.Iterables;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import java.util.List;

/** How long a metre is, for the tolerances of the diagnosis. */
public final class Scale {
    private static final double PERSON_METRES = 1.8;
    private static final int MOST_ACTORS = 16;

    private Scale() {}

    /** From the first actor that can be hit. */
    public static double metre(Trace trace) {
        for (PoseTrack track : Iterables.limit(trace.tracks(), MOST_ACTORS)) {
            Pose pose = track.actor().cover() || track.size() == 0 ? null : track.pose(0);
            if (pose != null && !pose.hitboxes().isEmpty()) {
                return metre(trace, pose.withScaleApplied().hitboxes());
            }
        }
        return trace.header().unitsPerMeter();
    }

    /** The header's unit. If it gives none and a body is then over 20 m tall, the body is taken for a person's. */
    public static double metre(Trace trace, List<Solid> body) {
        double size = 0;
        for (Solid hitbox : body) {
            Shape first = body.get(0).shape();
            size = Math.max(
                    size,
                    first.center().distanceTo(hitbox.shape().center())
                            + first.extent()
                            + hitbox.shape().extent());
        }
        double unitsPerMeter = trace.header().unitsPerMeter();
        return unitsPerMeter == 1 && size > 20 ? size / PERSON_METRES : unitsPerMeter;
    }

    public static Vec3 up(Trace trace) {
        return trace.header().zUp() ? new Vec3(0, 0, 1) : new Vec3(0, 1, 0);
    }
}
