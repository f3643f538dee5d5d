package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.Side;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fault with values for its parameters, and the part of the game that it is limited to. Immutable. */
public final class Hypothesis {
    private final Fault fault;
    private final Cause cause;
    private final double[] values;
    private final @Nullable Limit limit;

    private Hypothesis(Fault fault, double[] values, @Nullable Limit limit) {
        this.fault = fault;
        this.cause = fault.cause();
        this.values = values;
        this.limit = limit;
    }

    /** With every parameter at its neutral value, and no limit. */
    public static Hypothesis of(Fault fault) {
        return new Hypothesis(
                fault,
                fault.parameters().stream().mapToDouble(Parameter::neutral).toArray(),
                null);
    }

    public Fault fault() {
        return fault;
    }

    public Cause cause() {
        return cause;
    }

    public Parameter parameter(int index) {
        return fault.parameters().get(index);
    }

    public double value(int parameter) {
        return values[parameter];
    }

    /** A time in it runs from the start of the match. */
    public @Nullable Limit limit() {
        return limit;
    }

    public Hypothesis with(int parameter, double value) {
        double[] changed = values.clone();
        changed[parameter] = value;
        return new Hypothesis(fault, changed, limit);
    }

    public Hypothesis limitedTo(@Nullable Limit other) {
        return new Hypothesis(fault, values, other);
    }

    /** The parameters that the fault uses. Of several, those left at their neutral value do not count. */
    public int[] usedParameters() {
        return IntStream.range(0, values.length)
                .filter(i -> values.length == 1 || values[i] != parameter(i).neutral())
                .toArray();
    }

    /** Whether it is the same fault with nearly the same numbers and limit. */
    public boolean resembles(Hypothesis other) {
        return fault.equals(other.fault)
                && Objects.equals(limit, other.limit)
                && IntStream.range(0, values.length)
                        .allMatch(i -> Math.abs(values[i] - other.values[i])
                                < parameter(i).step() / 2);
    }

    public boolean appliesTo(ShotSetup shot) {
        return limit == null || limit.allows(shot.labels());
    }

    boolean appliesTo(ShotSetup shot, Actor actor) {
        return moves(actor) && appliesTo(shot) && (limit == null || limit.allows(Limit.Kind.TARGET, actor.id()));
    }

    /** A wrong time moves everything, and a wrong ray nothing. Any other fault is either of cover or of bodies. */
    private boolean moves(Actor actor) {
        return cause.ofTime() || (cause != Cause.MUZZLE && actor.cover() == (cause == Cause.COVER_NOT_REWOUND));
    }

    public String describe(Side side, String scope) {
        return fault.describe(side, values, scope);
    }

    double[] values() {
        return values;
    }
}
