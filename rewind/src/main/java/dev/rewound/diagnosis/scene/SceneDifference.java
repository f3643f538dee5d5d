package dev.rewound.diagnosis.scene;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.diagnosis.model.Clearance;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Side;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What differs between one shot's two scenes, for the actor whom the shot was meant for. Lengths are in metres.
 *
 * @param body null if one scene lacks that actor
 * @param rayApart how far the two rays are from each other where they pass that actor
 */
record SceneDifference(
        ReviewedShot shot,
        ShotLabels labels,
        SidesScenes scenes,
        Figure target,
        @Nullable BodyDifference body,
        double rayApart,
        double metre) {

    /** An actor further than this from the ray is a bystander. */
    private static final double NEAR = 1;

    /** Differences below this are rounding. */
    static final double SAME = 0.01;

    /** No rewind moves a body further than this. */
    private static final double JUMP = 4;

    /** How a body differs, apart from its size and any constant shift. */
    enum Motion {
        NONE,
        TRAVELLED,
        TURNED,
        BENT,
        JUMPED
    }

    /** Null unless the shot has two scenes and someone near the ray. */
    static @Nullable SceneDifference of(ReviewedShot shot) {
        SidesScenes scenes = SidesScenes.of(shot);
        if (scenes == null) {
            return null;
        }
        String named = shot.review().anyHit().actor();
        Ray ray = scenes.client().ray();
        Stream<Figure> figures = Stream.concat(scenes.client().figures().stream(), scenes.server().figures().stream());
        Figure target =
                Clearance.nearestBody(ray, figures.filter(figure -> named == null || named.equals(figure.actor())));
        double metre = target == null ? 1 : Scale.metre(shot.trace(), target.hitboxes());
        if (target == null || (named == null && Clearance.between(ray, target) > NEAR * metre)) {
            return null;
        }
        Vec3 passing = ray.at(ray.along(target.hitboxes().get(0).shape().center()));
        ShotLabels all = ShotLabels.of(shot);
        return new SceneDifference(
                shot,
                new ShotLabels(all.weapon(), all.shooter(), target.actor(), all.match(), all.sinceStartMs()),
                scenes,
                target,
                between(shot, figure(scenes.client(), target.actor()), figure(scenes.server(), target.actor()), metre),
                scenes.server().ray().distanceTo(passing) / metre,
                metre);
    }

    private static @Nullable BodyDifference between(
            ReviewedShot shot, @Nullable Figure first, @Nullable Figure second, double metre) {
        return first == null || second == null
                ? null
                : BodyDifference.between(first, second, Scale.up(shot.trace()), metre);
    }

    private static @Nullable Figure figure(LoggedScene scene, String actor) {
        return scene.figures().stream()
                .filter(figure -> figure.actor().equals(actor))
                .findFirst()
                .orElse(null);
    }

    /** Whether it is disputed because its scenes differ: each side's result is what its scene gives. */
    boolean explainsDispute() {
        Review review = shot.review();
        Verdict client = scenes.judge().verdict(scenes.client());
        Verdict server = scenes.judge().verdict(scenes.server());
        return review.disputed()
                && Review.differ(client, server)
                && !Review.differ(client, review.client())
                && !Review.differ(server, review.server());
    }

    boolean targetOnServer() {
        return figure(scenes.server(), target.actor()) != null;
    }

    boolean inside(@Nullable Limit limit) {
        return limit == null || limit.allowsWithTarget(labels);
    }

    /** Whether the target moved further than this from one scene to the other, or is in only one of them. */
    boolean travelledOver(double metres) {
        return body == null || body.travel() > metres;
    }

    Motion motion() {
        if (body == null || body.travel() > JUMP) {
            return Motion.JUMPED;
        }
        if (body.moved() >= SAME && body.turnedOnTheSpot()) {
            return Motion.TURNED;
        }
        if (body.travel() > 1.5 * SAME && body.travel() > 0.4 * body.moved()) {
            return Motion.TRAVELLED;
        }
        return body.rigid() || body.moved() < SAME ? Motion.NONE : Motion.BENT;
    }

    /** The client's scene with the server's ray. */
    LoggedScene withServersRay() {
        return new LoggedScene(scenes.server().trajectory(), scenes.client().figures(), Side.SERVER);
    }

    /** The client's scene with the target shifted as a whole, as on the server. The shot must have a body. */
    LoggedScene withServersShift() {
        Vec3 shift = requireNonNull(body).shift().times(metre);
        return withTargetsShapes(hitbox -> hitbox.shape().placed(shift, Quat.IDENTITY));
    }

    /** The client's scene with the server's hitboxes of the target, each put where the client has it. */
    LoggedScene withServersSizes() {
        List<Solid> onServer = scenes.server().hitboxesOf(target.actor());
        return withTargetsShapes(hitbox -> onServer.stream()
                .filter(other -> other.name().equalsIgnoreCase(hitbox.name()))
                .map(other -> other.shape()
                        .placed(hitbox.shape().center().minus(other.shape().center()), Quat.IDENTITY))
                .findFirst()
                .orElse(hitbox.shape()));
    }

    private LoggedScene withTargetsShapes(Function<Solid, Shape> shape) {
        return scenes.client()
                .withFigures(scenes.client().figures().stream()
                        .map(figure -> !figure.actor().equals(target.actor())
                                ? figure
                                : Figure.of(
                                        figure.actor(),
                                        figure.hitboxes().stream()
                                                .map(hitbox -> new Solid(hitbox.name(), shape.apply(hitbox)))
                                                .toList(),
                                        false))
                        .toList());
    }

    /** The client's scene with the server's cover. */
    LoggedScene withServersCover() {
        return scenes.client()
                .withFigures(Stream.concat(
                                scenes.client().figures().stream().filter(figure -> !figure.cover()),
                                scenes.server().figures().stream().filter(Figure::cover))
                        .toList());
    }

    /** How far the cover that is furthest off has moved, of that which either ray meets. */
    double coverApart() {
        double most = 0;
        for (Figure cover : scenes.client().figures()) {
            Figure other = cover.cover() && !cover.hitboxes().isEmpty() ? figure(scenes.server(), cover.actor()) : null;
            BodyDifference apart = between(shot, cover, other, metre);
            if (other != null
                    && apart != null
                    && Math.min(
                                    Clearance.between(scenes.client().ray(), cover),
                                    Clearance.between(scenes.server().ray(), other))
                            < NEAR * metre) {
                most = Math.max(most, apart.moved());
            }
        }
        return most;
    }
}
