package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One actor, about to be placed for a shot under one hypothesis.
 *
 * @param laterMs how long the shot has flown; 0 unless it has a path
 */
public record ActorInShot(
        ShotSetup shot,
        ActorHistory actor,
        double laterMs,
        @Nullable Limit limit) {
    /** The time that the shooter drew. */
    public double viewMs() {
        return shot.view().timeMs() + laterMs;
    }

    public double arrivalMs() {
        return shot.times().receivedMs() + laterMs;
    }

    /** The newest time that the server had poses for. */
    public double newestMs() {
        return shot.times().newestMs() + laterMs;
    }

    /** A time, held back to the newest poses. */
    public Moment moment(double timeMs) {
        return Moment.at(Math.min(timeMs, newestMs()));
    }

    /** Whether the hypothesis applies to a hitbox. */
    public boolean covers(Solid hitbox) {
        return limit == null || limit.allows(Limit.Kind.HITBOX, hitbox.name());
    }

    /** The pose with the shapes that the hypothesis applies to changed. */
    public Pose reshaped(Pose pose, UnaryOperator<Shape> change) {
        List<Solid> hitboxes = new ArrayList<>(pose.hitboxes().size());
        for (Solid hitbox : pose.hitboxes()) {
            hitboxes.add(covers(hitbox) ? new Solid(hitbox.name(), change.apply(hitbox.shape())) : hitbox);
        }
        return new Pose(pose.position(), pose.rotation(), hitboxes);
    }
}
