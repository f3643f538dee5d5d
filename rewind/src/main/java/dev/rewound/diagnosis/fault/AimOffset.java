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

/** One side fires from the logged start in a slightly different direction. */
record AimOffset() implements Fault {
    private static final List<Parameter> TURN = List.of(
            new Parameter("up", Unit.DEGREES, -4, 0, 4, 0.2), new Parameter("right", Unit.DEGREES, -4, 0, 4, 0.2));

    @Override
    public Cause cause() {
        return Cause.MUZZLE;
    }

    @Override
    public List<Parameter> parameters() {
        return TURN;
    }

    @Override
    public double rarity() {
        return 1.5;
    }

    @Override
    public boolean affects(Actor actor) {
        return false;
    }

    @Override
    public Ray ray(Ray ray, ShotSetup shot, double[] values) {
        Vec3 turn = shot.up().times(Math.toRadians(values[0])).plus(shot.right().times(Math.toRadians(values[1])));
        return new Ray(ray.start(), ray.direction().plus(turn).unit(), ray.length());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        return Phrases.subject(side) + " aims "
                + new Directions(Unit.DEGREES)
                        .add(values[0], "above", "below")
                        .add(values[1], "to the right of", "to the left of")
                + " the ray in the trace" + scope;
    }
}
