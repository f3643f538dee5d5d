package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.diagnosis.model.ShotSetup;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.record.Side;
import java.util.List;

/**
 * One side's ray is off the logged one, upwards and to the right.
 *
 * @param turned whether it leaves the logged start in another direction; else it is parallel, from beside that start
 */
record RayOffset(boolean turned, @Override double rarity) implements Fault {
    private static final List<Parameter> SHIFT = List.of(Parameter.metres("up", 1.2), Parameter.metres("right", 0.8));
    private static final List<Parameter> TURN = List.of(
            new Parameter("up", Unit.DEGREES, -4, 0, 4, 0.2), new Parameter("right", Unit.DEGREES, -4, 0, 4, 0.2));

    @Override
    public Cause cause() {
        return Cause.MUZZLE;
    }

    @Override
    public List<Parameter> parameters() {
        return turned ? TURN : SHIFT;
    }

    @Override
    public Ray ray(Ray ray, ShotSetup shot, double[] values) {
        Vec3 up = Scale.up(shot.trace());
        Vec3 right = shot.ray()
                .direction()
                .cross(up)
                .unit()
                .times(shot.trace().header().leftHanded() ? -1 : 1);
        Vec3 offset = up.times(values[0]).plus(right.times(values[1])).times(turned ? Math.toRadians(1) : shot.metre());
        return turned
                ? new Ray(ray.start(), ray.direction().plus(offset).unit(), ray.length())
                : new Ray(ray.start().plus(offset), ray.direction(), ray.length());
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        Directions offset = new Directions(parameters().get(0).unit())
                .add(values[0], "above", "below")
                .add(values[1], "to the right of", "to the left of");
        return Phrases.subject(side)
                + (turned ? " aims " + offset + " the ray" : " fires from " + offset + " the start")
                + " in the trace" + scope;
    }
}
