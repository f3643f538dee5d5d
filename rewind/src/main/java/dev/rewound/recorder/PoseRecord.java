package dev.rewound.recorder;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.List;

/** Where an actor is in one of the server's snapshots. */
public final class PoseRecord extends TraceRecord<PoseRecord> {
    private PoseRecord(double timeMs, String actor) {
        super("pose");
        set("timeMs", timeMs).set("actor", actor);
    }

    public PoseRecord(double timeMs, String actor, Vec3 position) {
        this(timeMs, actor);
        set("position", position);
    }

    /** The actor is dead or gone until its next pose. */
    public static PoseRecord absent(double timeMs, String actor) {
        return new PoseRecord(timeMs, actor).set("absent", true);
    }

    public PoseRecord rotation(Quat rotation) {
        return set("rotation", rotation);
    }

    public PoseRecord scale(Vec3 scale) {
        return set("scale", scale);
    }

    /** Whether it must not be blended with the pose before, as after a respawn. */
    public PoseRecord teleported(boolean teleported) {
        return set("teleported", teleported ? true : null);
    }

    /** In the actor's own space. They replace the actor's for this pose. */
    public PoseRecord hitboxes(List<Solid> hitboxes) {
        return setList("hitboxes", hitboxes);
    }
}
