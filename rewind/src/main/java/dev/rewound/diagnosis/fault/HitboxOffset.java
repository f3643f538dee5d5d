package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side's hitboxes are shifted from those in the trace.
 *
 * @param onBody whether the shift turns with the actor
 * @param across the name of the horizontal axis that is not x
 */
record HitboxOffset(boolean onBody, String across, @Override double rarity) implements Fault {
    @Override
    public Cause cause() {
        return Cause.HITBOX_OFFSET;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Parameter.metres("up", 1.2), Parameter.metres("x", 0.6), Parameter.metres(across, 0.6));
    }

    @Override
    public boolean worksOnHitboxes() {
        return onBody;
    }

    @Override
    public @Nullable Pose pose(@Nullable Pose pose, Moment moment, ActorInShot at, double[] values) {
        if (pose == null) {
            return null;
        }
        Vec3 up = Scale.up(at.shot().trace());
        Vec3 shift = new Vec3(
                        values[1], up.y() * values[0] + up.z() * values[2], up.z() * values[0] + up.y() * values[2])
                .times(at.shot().metre());
        if (at.limit() != null && at.limit().kind() == Limit.Kind.HITBOX) {
            return at.reshaped(pose, shape -> shape.placed(shift, Quat.IDENTITY));
        }
        Vec3 moved = pose.position().plus(onBody ? pose.rotation().rotate(shift) : shift);
        return new Pose(moved, pose.rotation(), pose.hitboxes());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        String space = onBody ? "the actor's" : "the world's";
        return Phrases.subject(side) + "'s hitboxes are "
                + new Directions(Unit.METRES)
                        .add(values[0], "too high", "too low")
                        .add(values[1], "off along " + space + " +x", "off along " + space + " -x")
                        .add(values[2], "off along " + space + " +" + across, "off along " + space + " -" + across)
                + scope;
    }
}
