package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures how well a model reproduces a shot's result: by how many metres the bodies could move before the model's
 * result changed, or, as a negative number, how far they would have to move for it to be the game's. The search needs
 * this measure, which a verdict alone does not give; the shots that a finding counts are judged by
 * {@link ShotJudge}. It belongs to one thread.
 */
public final class Margin {
    /** No margin is larger than this, in metres. */
    public static final double FAR = 0.4;

    /** A shot with a path is not measured. It gets this margin if its result is reproduced, and the negative if not. */
    private static final double PATH = 0.04;

    /** The rounding of a trace's numbers may move a ray by this many metres. */
    private static final double ROUNDING = 0.001;

    /** Judging one leg of a path takes about this much {@link #work}. */
    private static final int LEG_WORK = 120;

    private enum Role {
        /** The hitbox that the game's result names. */
        NAMED,
        OTHER,
        BLOCKS
    }

    /**
     * A hitbox near the ray.
     *
     * @param gap from the ray; negative if the ray goes through
     * @param depth how far along the ray
     */
    private record Near(double gap, double depth, Role role) {}

    private final List<Near> near = new ArrayList<>();
    private long work;

    /** Roughly how many hitboxes it has placed so far, with its other work in the same measure. */
    public long work() {
        return work;
    }

    public double of(ShotSetup shot, GameModel model) {
        if (shot.trajectory.isPath()) {
            work += (long) LEG_WORK * shot.trajectory.path().size();
            return model.reproduces(shot) ? PATH : -PATH;
        }
        Ray ray = model.ray(shot);
        near.clear();
        double radius = shot.judge.bullet().radius();
        work += 3 + shot.actors().size();
        for (ActorHistory actor : shot.actors()) {
            Pose pose = model.pose(shot, actor, shot.view(), ray);
            if (pose != null) {
                work += 3 + pose.hitboxes().size();
                Quat back = pose.rotation().inverse();
                Ray local = new Ray(
                        back.rotate(ray.start().minus(pose.position())), back.rotate(ray.direction()), ray.length());
                String id = actor.blocks() ? null : actor.actor().id();
                measure(local, radius, pose.hitboxes(), id, shot.result(), shot.metre());
            }
        }
        return metres(shot.result(), near.isEmpty() ? Shape.NEVER : shot.wallAlong(ray), shot.metre());
    }

    /** The margin of a result in one scene. */
    public static double of(ReviewedShot reviewed, LoggedScene scene, Verdict result) {
        Trace trace = reviewed.trace();
        ShotJudge judge = reviewed.judge();
        if (scene.trajectory().isPath()) {
            return Review.differ(result, judge.verdict(scene)) ? -PATH : PATH;
        }
        Margin margin = new Margin();
        List<Figure> figures = judge.targets(scene).figures();
        double metre = figures.stream()
                .filter(figure -> !figure.cover())
                .findFirst()
                .map(figure -> Scale.metre(trace, figure.hitboxes()))
                .orElse(trace.header().unitsPerMeter());
        for (Figure figure : figures) {
            Contact contact = judge.bullet().contact(figure.actor(), figure.cover());
            if (contact != Contact.PASS) {
                String id = contact == Contact.BLOCK ? null : figure.actor();
                margin.measure(scene.ray(), reviewed.shot().radius(), figure.hitboxes(), id, result, metre);
            }
        }
        double metres = margin.metres(result, wall(reviewed, scene.side(), scene.ray()), metre);
        return metres < -ROUNDING && givenByShiftedRay(judge, scene, result, ROUNDING * metre) ? -ROUNDING : metres;
    }

    /** The margin overrates a ray that grazes the level, or that grazes one hitbox on its way into another. */
    private static boolean givenByShiftedRay(ShotJudge judge, LoggedScene scene, Verdict result, double distance) {
        return Vec3.AXES.stream()
                .flatMap(axis -> Stream.of(axis.times(distance), axis.times(-distance)))
                .map(shift -> Trajectory.between(
                        scene.start().plus(shift), scene.end().plus(shift)))
                .anyMatch(ray ->
                        !Review.differ(result, judge.verdict(new LoggedScene(ray, scene.figures(), scene.side()))));
    }

    /** The distance along a ray to the level. */
    static double wall(ReviewedShot reviewed, Side side, Ray ray) {
        Impact impact =
                reviewed.judge().level().firstImpact(ray, reviewed.judge().bullet());
        return Math.min(reviewed.shot().blockedAt(side), impact == null ? Shape.NEVER : impact.distance());
    }

    private double metres(Verdict result, double wall, double metre) {
        return Math.max(-FAR, Math.min(FAR, (result.actor() == null ? ofNoHit(wall) : ofHit(wall)) / metre));
    }

    /** Notes the hitboxes that are near the ray. The actor is null for one that blocks. */
    private void measure(
            Ray ray, double radius, List<Solid> hitboxes, @Nullable String actor, Verdict result, double metre) {
        for (Solid hitbox : hitboxes) {
            Shape shape = hitbox.shape();
            double gap = Clearance.between(ray, shape) - radius;
            if (gap < FAR * metre) {
                double entry = gap > 0 ? Shape.NEVER : shape.entry(ray, radius);
                near.add(new Near(
                        entry == Shape.NEVER ? Math.abs(gap) : gap,
                        entry == Shape.NEVER ? ray.along(shape.center()) : entry,
                        actor == null ? Role.BLOCKS : result.isHitOn(actor, hitbox.name()) ? Role.NAMED : Role.OTHER));
            }
        }
    }

    /** The named hitbox must be entered, and everything else missed or behind it. */
    private double ofHit(double wall) {
        double best = Double.NEGATIVE_INFINITY;
        for (Near hitbox : near) {
            if (hitbox.role == Role.NAMED) {
                double margin = Math.min(-hitbox.gap, wall - hitbox.depth);
                for (Near other : near) {
                    // A shot that starts inside two hitboxes may name either.
                    if (other.role != Role.NAMED && other.depth != hitbox.depth) {
                        margin = Math.min(margin, Math.max(other.gap, other.depth - hitbox.depth));
                    }
                }
                best = Math.max(best, margin);
            }
        }
        return best;
    }

    /** Every hitbox must be missed, or lie behind the level or cover. */
    private double ofNoHit(double wall) {
        double least = Double.POSITIVE_INFINITY;
        for (Near hitbox : near) {
            if (hitbox.role != Role.BLOCKS && hitbox.gap < least) {
                double margin = Math.max(hitbox.gap, hitbox.depth - wall);
                for (Near other : near) {
                    if (other.role == Role.BLOCKS) {
                        margin = Math.max(margin, Math.min(-other.gap, hitbox.depth - other.depth));
                    }
                }
                least = Math.min(least, margin);
            }
        }
        return least;
    }
}
