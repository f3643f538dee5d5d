package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's hitboxes are larger or smaller than those in the trace. */
enum HitboxSize implements Fault {
    /** Radii and the sides of boxes are scaled. */
    THICKNESS(0),
    /** The same length is added to radii and to each side of boxes. */
    PADDING(1),
    /** Each hitbox is scaled about its centre, so a capsule's length changes too. */
    EACH_HITBOX(1.5),
    /** The whole body is scaled about the actor's origin. */
    WHOLE_BODY(1.5);

    private static final List<Parameter> SCALE = List.of(new Parameter("scale", Unit.RATIO, 0.2, 1, 3, 0.1));
    private static final List<Parameter> ADDED = List.of(new Parameter("added", Unit.METRES, -0.2, 0, 0.5, 0.02));

    private final double rarity;

    HitboxSize(double rarity) {
        this.rarity = rarity;
    }

    @Override
    public Cause cause() {
        return Cause.HITBOX_SIZE;
    }

    @Override
    public List<Parameter> parameters() {
        return this == PADDING ? ADDED : SCALE;
    }

    @Override
    public double rarity() {
        return rarity;
    }

    @Override
    public boolean worksOnHitboxes() {
        return this != WHOLE_BODY;
    }

    @Override
    public @Nullable Pose pose(@Nullable Pose pose, Moment moment, ActorInShot at, double[] values) {
        double scale = this == PADDING ? 1 : values[0];
        double added = this == PADDING ? values[0] * at.shot().metre() : 0;
        return pose == null ? null : at.reshaped(pose, shape -> resized(shape, scale, added));
    }

    private Shape resized(Shape shape, double scale, double added) {
        Vec3 center = this == WHOLE_BODY ? shape.center().times(scale) : shape.center();
        if (shape instanceof Capsule capsule) {
            Vec3 half = capsule.b().minus(capsule.a()).times(this == THICKNESS ? 0.5 : scale / 2);
            return new Capsule(center.minus(half), center.plus(half), grown(capsule.radius(), scale, added));
        }
        if (shape instanceof Box box) {
            Vec3 half = box.halfSize();
            return new Box(
                    center,
                    new Vec3(
                            grown(half.x(), scale, added),
                            grown(half.y(), scale, added),
                            grown(half.z(), scale, added)),
                    box.rotation());
        }
        double factor = grown(shape.extent(), scale, added) / shape.extent();
        return shape instanceof Sphere sphere
                ? new Sphere(center, grown(sphere.radius(), scale, added))
                : shape.scaled(Vec3.ONE.times(factor))
                        .placed(center.minus(shape.center().times(factor)), Quat.IDENTITY);
    }

    private static double grown(double length, double scale, double added) {
        return Math.max(0, length * scale + added);
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        String amount = parameters().get(0).unit().words(values[0]);
        return Phrases.subject(side)
                + switch (this) {
                    case THICKNESS -> "'s hitboxes are " + amount + " as thick as those in the trace";
                    case PADDING ->
                        "'s hitboxes reach " + amount + (values[0] > 0 ? " further" : " less far")
                                + " on every side than those in the trace";
                    case EACH_HITBOX -> "'s hitboxes are " + amount + " of the size of those in the trace";
                    case WHOLE_BODY -> " tests bodies scaled to " + amount + " of those in the trace";
                }
                + scope;
    }
}
