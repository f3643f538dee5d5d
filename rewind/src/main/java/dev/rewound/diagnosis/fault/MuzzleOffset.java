package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.Side;
import java.util.List;

/**
 * One side fires in the logged direction from beside the logged start. A muzzle that is too high gives nearly the same
 * results as hitboxes that are too low, so the rarity decides between them: the logged poses are the server's own, which
 * makes a wrong muzzle the likelier fault only on a client.
 */
record MuzzleOffset(@Override double rarity) implements Fault {
    private static final List<Parameter> SHIFT = List.of(Parameter.metres("up", 1.2), Parameter.metres("right", 0.8));

    @Override
    public Cause cause() {
        return Cause.MUZZLE;
    }

    @Override
    public List<Parameter> parameters() {
        return SHIFT;
    }

    @Override
    public boolean affects(Actor actor) {
        return false;
    }

    @Override
    public Ray ray(Ray ray, ShotSetup shot, double[] values) {
        Vec3 shift = shot.up().times(values[0]).plus(shot.right().times(values[1]));
        return new Ray(ray.start().plus(shift.times(shot.metre())), ray.direction(), ray.length());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return Phrases.subject(side) + " fires from "
                + new Directions(Unit.METRES)
                        .add(values[0], "above", "below")
                        .add(values[1], "to the right of", "to the left of")
                + " the start in the trace" + scope;
    }
}
