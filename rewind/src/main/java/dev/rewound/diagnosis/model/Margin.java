package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures how well a model reproduces a shot's result: by how many metres the bodies could move before the model's
 * result changed, or, as a negative number, how far they would have to move for it to be the game's. The search needs
 * this measure, which a verdict alone does not give; the shots that a finding counts are judged by {@link ShotJudge}. It keeps scratch
 * space, so it belongs to one thread.
 */
public final class Margin {
    /** No margin is larger than this, in metres. */
    public static final double FAR = 0.4;

    /** A shot with a path is not measured. It gets this margin if its result is reproduced, and the negative if not. */
    private static final double PATH = 0.04;

    private enum Role {
        /** The hitbox that the game's result names. */
        NAMED,
        OTHER,
        BLOCKS
    }

    private double[] gaps = new double[32];
    private double[] depths = new double[32];
    private Role[] roles = new Role[32];
    private int count;
    private long work;

    /** Roughly how many hitboxes it has placed so far, with its other work in the same measure. */
    public long work() {
        return work;
    }

    public double of(ShotSetup shot, GameModel model) {
        if (shot.hasPath()) {
            work += shot.pathWork();
            return shot.reproducedBy(model) ? PATH : -PATH;
        }
        Ray ray = model.ray(shot);
        count = 0;
        work += 3 + shot.actors().size();
        for (ActorHistory actor : shot.actors()) {
            Pose pose = model.pose(shot, actor, shot.view(), ray);
            if (pose != null) {
                work += 3 + pose.hitboxes().size();
                Quat back = pose.rotation().inverse();
                Ray local = new Ray(
                        back.rotate(ray.start().minus(pose.position())), back.rotate(ray.direction()), ray.length());
                measure(
                        local,
                        shot.radius(),
                        pose.hitboxes(),
                        actor.blocks() ? null : actor.actor().id(),
                        shot.result(),
                        shot.metre());
            }
        }
        return metres(shot.result(), count == 0 ? Shape.NEVER : shot.wallAlong(ray), shot.metre());
    }

    /** The margin of a result in one scene. */
    public static double of(ReviewedShot reviewed, LoggedScene scene, Verdict result) {
        Trace trace = reviewed.trace();
        Shot shot = reviewed.review().shot();
        ShotJudge judge = new ShotJudge(trace, shot);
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
                margin.measure(
                        scene.ray(),
                        shot.radius(),
                        figure.hitboxes(),
                        contact == Contact.BLOCK ? null : figure.actor(),
                        result,
                        metre);
            }
        }
        return margin.metres(result, wall(trace, shot, judge.bullet(), scene.side(), scene.ray()), metre);
    }

    /** The distance along a ray to the level. */
    static double wall(Trace trace, Shot shot, Bullet bullet, Side side, Ray ray) {
        Impact impact = trace.level().firstImpact(ray, bullet);
        return Math.min(shot.blockedAt(side), impact == null ? Shape.NEVER : impact.distance());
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
                add(
                        entry == Shape.NEVER ? Math.abs(gap) : gap,
                        entry == Shape.NEVER ? ray.along(shape.center()) : entry,
                        actor == null ? Role.BLOCKS : result.isHitOn(actor, hitbox.name()) ? Role.NAMED : Role.OTHER);
            }
        }
    }

    private void add(double gap, double depth, Role role) {
        if (count == gaps.length) {
            gaps = Arrays.copyOf(gaps, count * 2);
            depths = Arrays.copyOf(depths, count * 2);
            roles = Arrays.copyOf(roles, count * 2);
        }
        gaps[count] = gap;
        depths[count] = depth;
        roles[count++] = role;
    }

    /** The named hitbox must be entered, and everything else missed or behind it. */
    private double ofHit(double wall) {
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            if (roles[i] == Role.NAMED) {
                double margin = Math.min(-gaps[i], wall - depths[i]);
                for (int j = 0; j < count; j++) {
                    // A shot that starts inside two hitboxes may name either.
                    if (roles[j] != Role.NAMED && depths[j] != depths[i]) {
                        margin = Math.min(margin, Math.max(gaps[j], depths[j] - depths[i]));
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
        for (int i = 0; i < count; i++) {
            if (roles[i] != Role.BLOCKS && gaps[i] < least) {
                double margin = Math.max(gaps[i], depths[i] - wall);
                for (int j = 0; j < count; j++) {
                    if (roles[j] == Role.BLOCKS) {
                        margin = Math.max(margin, Math.min(-gaps[j], depths[i] - depths[j]));
                    }
                }
                least = Math.min(least, margin);
            }
        }
        return least;
    }
}
