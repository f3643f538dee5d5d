package dev.rewound.trace.record;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recorded pose.
 *
 * @param position null where the actor is absent
 * @param rotation of any length but 0
 * @param hitboxes those that replace the actor's own for this pose
 * @param pitch where it aims, in radians above the level, or NaN
 * @param health or {@link #NO_HEALTH}
 */
public record Sample(
        double timeMs,
        @Nullable Vec3 position,
        Quat rotation,
        @Nullable List<Solid> hitboxes,
        boolean teleported,
        double pitch,
        int health,
        Vec3 scale,
        RecordText text) {
    public static final int NO_HEALTH = -1;

    public static Sample of(double timeMs, Pose pose, boolean teleported, double pitch, int health) {
        return new Sample(
                timeMs,
                pose.position(),
                pose.rotation(),
                pose.hitboxes(),
                teleported,
                pitch,
                health,
                pose.scale(),
                RecordText.NONE);
    }

    /** Dead or gone until the next pose. */
    public static Sample absent(double timeMs) {
        return new Sample(timeMs, null, Quat.IDENTITY, null, false, Double.NaN, NO_HEALTH, Vec3.ONE, RecordText.NONE);
    }

    public Sample withText(RecordText other) {
        return new Sample(timeMs, position, rotation, hitboxes, teleported, pitch, health, scale, other);
    }
}
