package dev.rewound.diagnosis.model;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one side logged of a shot, with the poses around it, ready to be judged under many models. It belongs to one thread. */
public final class ShotSetup {
    /** How far a fault may move a hitbox from its actor, and how much further it may move the ray, in metres. */
    private static final double BODY_SLACK = 0.7;

    private static final double RAY_SLACK = 0.8;

    /** How far before the shooter's view a fault may place the targets. */
    private static final double EARLIEST_MS = 400;

    final Side side;
    final ShotJudge judge;
    final Trajectory trajectory;

    private final ReviewedShot reviewed;
    private final Verdict result;
    private final ShotTimes times;
    private final Moment view;
    private final ShotLabels labels;
    private final Ray ray;
    private final double metre;
    private final Span window;
    private final Map<String, ActorHistory> histories = new HashMap<>();
    private @Nullable List<ActorHistory> actors;
    private double wall = Double.NaN;

    private ShotSetup(
            ReviewedShot reviewed,
            Side side,
            ShotJudge judge,
            Trajectory trajectory,
            Verdict result,
            GameModel client) {
        Trace trace = reviewed.trace();
        this.reviewed = reviewed;
        this.side = side;
        this.judge = judge;
        this.trajectory = trajectory;
        this.result = result;
        this.times = requireNonNull(trace.times(reviewed.shot()));

        this.labels = ShotLabels.of(reviewed);
        this.ray = trajectory.ray();
        this.metre = Scale.metre(trace);
        this.view = DrawnTime.of(reviewed, times, metre, client);
        double latestMs = Math.max(view.timeMs(), times.receivedMs());
        this.window = new Span(
                Math.max(view.timeMs() - EARLIEST_MS, latestMs - 10 * EARLIEST_MS), latestMs + EARLIEST_MS / 8);
    }

    /**
     * Null unless the side has a result that can be checked against the poses. Where the side logged its scene, the result
     * is the verdict on that scene, so that a fault in placing the targets is told from one in testing them.
     *
     * @param client the model that was fitted to the clients' results
     */
    public static @Nullable ShotSetup of(ReviewedShot reviewed, Side side, GameModel client) {
        Review review = reviewed.review();
        Shot shot = review.shot();
        Verdict result = review.result(side);
        if (result == null
                || result.outcome() == Outcome.REJECTED
                || review.unjudged()
                || !reviewed.trace().canRewind(shot)) {
            return null;
        }
        ShotJudge judge = reviewed.judge();
        LoggedScene scene = shot.scene(side);
        ShotSetup setup =
                scene == null || scene.trajectory().isPath() || !shot.path().isEmpty()
                        ? new ShotSetup(reviewed, side, judge, requireNonNull(shot.trajectory(side)), result, client)
                        : new ShotSetup(reviewed, side, judge, scene.trajectory(), judge.verdict(scene), client);
        return reviewed.trace().posed().contains(setup.view.timeMs()) ? setup : null;
    }

    public Trace trace() {
        return reviewed.trace();
    }

    public Review review() {
        return reviewed.review();
    }

    /** What a model should reproduce. */
    public Verdict result() {
        return result;
    }

    public ShotTimes times() {
        return times;
    }

    /** What the shooter drew, or the best guess at it. */
    public Moment view() {
        return view;
    }

    public ShotLabels labels() {
        return labels;
    }

    /** The ray in the trace; for a path, its first leg. */
    public Ray ray() {
        return ray;
    }

    /** The length of a metre in the trace's units. */
    public double metre() {
        return metre;
    }

    public @Nullable Pose shooterAt(Moment moment) {
        PoseTrack track = trace().track(labels.shooter());
        return track == null ? null : history(track).at(moment);
    }

    /** Everyone who is there at some time at which a fault may place the targets. */
    List<PoseTrack> tracks() {
        return trace().tracksDuring(window.fromMs(), window.toMs());
    }

    /** The actors that some fault could put in the ray's way. */
    List<ActorHistory> actors() {
        if (actors == null) {
            actors = new ArrayList<>();
            for (PoseTrack track : tracks()) {
                Actor actor = track.actor();
                if (!actor.id().equals(labels.shooter())
                        && judge.bullet().contact(actor.id(), actor.cover()) != Contact.PASS) {
                    ActorHistory history = history(track);
                    if (actor.id().equals(result.actor()) || history.mayEverBeNear(ray, RAY_SLACK * metre)) {
                        actors.add(history);
                    } else {
                        histories.remove(actor.id());
                    }
                }
            }
        }
        return actors;
    }

    ActorHistory history(PoseTrack track) {
        return histories.computeIfAbsent(
                track.actor().id(),
                id -> new ActorHistory(
                        track,
                        judge.bullet().contact(id, track.actor().cover()) == Contact.BLOCK,
                        BODY_SLACK * metre + judge.bullet().radius(),
                        window));
    }

    /** The distance to the level. Most models keep the logged ray, so the answer for that one is kept. */
    @SuppressWarnings("ReferenceEquality") // A fault that leaves the ray alone returns the same object.
    double wallAlong(Ray tested) {
        boolean logged = tested == ray;
        if (logged && !Double.isNaN(wall)) {
            return wall;
        }
        double distance = Margin.wall(reviewed, side, tested);
        wall = logged ? distance : wall;
        return distance;
    }
}
