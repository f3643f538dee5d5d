package dev.rewound.diagnosis.model;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Scale;
import dev.rewound.diagnosis.finding.ShotLabels;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Rule;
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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one side logged of a shot, with the poses around it, ready to be judged under many models. It belongs to one thread. */
public final class ShotSetup {
    /** How far a fault may move a hitbox from its actor, and how much further it may move the ray, in metres. */
    private static final double BODY_SLACK = 0.7;

    private static final double RAY_SLACK = 0.8;

    /** How far before the shooter's view a fault may place the targets. */
    private static final double EARLIEST_MS = 400;

    /** Judging one leg of a path takes about this much {@link Margin#work}. */
    private static final int LEG_WORK = 120;

    private final ReviewedShot reviewed;
    private final Side side;
    private final ShotJudge judge;
    private final Trajectory trajectory;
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
        this.times = requireNonNull(trace.times(reviewed.review().shot()));

        this.labels = ShotLabels.of(reviewed);
        this.ray = trajectory.ray();
        this.metre = Scale.metre(trace);
        this.view = drawn(reviewed, judge, times, metre, client);
        double latestMs = Math.max(view.timeMs(), times.receivedMs());
        this.window = new Span(
                Math.max(view.timeMs() - EARLIEST_MS, latestMs - 10 * EARLIEST_MS), latestMs + EARLIEST_MS / 8);
    }

    /**
     * What the shooter drew. A shot that does not say has it found from the client's scene, or else guessed from the ping
     * and corrected by what the clients' results show of that guess.
     */
    private static Moment drawn(
            ReviewedShot reviewed, ShotJudge judge, ShotTimes times, double metre, GameModel client) {
        Moment guess = Rule.EXACT.moment(times, reviewed.trace().cadence());
        LoggedScene seen = reviewed.review().shot().seen();
        if (times.view() != null) {
            return guess;
        }
        Moment found = seen == null
                ? null
                : SceneTime.of(reviewed.trace(), judge.targets(seen), times.newestMs(), guess.timeMs(), metre);
        ShotSetup claim =
                found != null || client.hypotheses().isEmpty() ? null : of(reviewed, Side.CLIENT, GameModel.CORRECT);
        return found != null ? found : claim != null ? claim.moment(client) : guess;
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
        Verdict result = side == Side.SERVER ? review.server() : review.client();
        if (result == null
                || result.outcome() == Outcome.REJECTED
                || review.unjudged()
                || !reviewed.trace().canRewind(shot)) {
            return null;
        }
        ShotJudge judge = new ShotJudge(reviewed.trace(), shot);
        LoggedScene scene = side == Side.SERVER ? shot.rewound() : shot.seen();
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

    public Vec3 up() {
        return Scale.up(trace());
    }

    /** The level direction to the shooter's right. */
    public Vec3 right() {
        return ray.direction().cross(up()).unit().times(trace().header().leftHanded() ? -1 : 1);
    }

    public @Nullable Pose shooterAt(Moment moment) {
        PoseTrack track = trace().track(labels.shooter());
        return track == null ? null : history(track).at(moment);
    }

    int pathWork() {
        return LEG_WORK * trajectory.path().size();
    }

    boolean hasPath() {
        return trajectory.isPath();
    }

    double radius() {
        return judge.bullet().radius();
    }

    /** The actors that some fault could put in the ray's way. */
    List<ActorHistory> actors() {
        if (actors == null) {
            actors = new ArrayList<>();
            for (PoseTrack track : trace().tracksDuring(window.fromMs(), window.toMs())) {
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

    private ActorHistory history(PoseTrack track) {
        return histories.computeIfAbsent(
                track.actor().id(),
                id -> new ActorHistory(
                        track,
                        judge.bullet().contact(id, track.actor().cover()) == Contact.BLOCK,
                        BODY_SLACK * metre + radius(),
                        window));
    }

    /** The distance to the level. */
    double wallAlong(Ray tested) {
        if (!tested.equals(ray)) {
            return levelAlong(tested);
        }
        if (Double.isNaN(wall)) {
            wall = levelAlong(ray);
        }
        return wall;
    }

    private double levelAlong(Ray tested) {
        return Margin.wall(trace(), review().shot(), judge.bullet(), side, tested);
    }

    /** Whether the judge gives this side's result for the scene that a model sets. */
    public boolean reproducedBy(GameModel model) {
        Trajectory tested = tested(model);
        Ray near = hasPath() ? null : tested.ray();
        return !Review.differ(
                result, judge.verdict(side, tested, view, (track, drawn) -> figure(model, track, drawn, near)));
    }

    private Trajectory tested(GameModel model) {
        Ray tested = model.ray(this);
        if (tested.equals(ray)) {
            return trajectory;
        }
        Vec3 shift = tested.start().minus(ray.start());
        return hasPath()
                ? Trajectory.along(trajectory.path().stream()
                        .map(point -> new Trajectory.Waypoint(point.position().plus(shift), point.viewMs()))
                        .toList())
                : Trajectory.between(tested.start(), tested.end());
    }

    private @Nullable Figure figure(GameModel model, PoseTrack track, Moment drawn, @Nullable Ray near) {
        Pose pose = model.pose(this, history(track), drawn, near);
        return pose == null
                ? null
                : pose.place(track.actor().id(), track.actor().cover());
    }

    /** The moment at which a model places the shot's target, or else the first actor in its way. */
    public Moment moment(GameModel model) {
        PoseTrack target = trace().track(labels.target());
        ActorHistory actor = target != null ? history(target) : Iterables.getFirst(actors(), null);
        return actor == null ? view : model.moment(this, actor, view);
    }

    /** How many metres apart two models put the muzzle, or the hitboxes of whoever is near the ray. */
    public double displacement(GameModel one, GameModel other) {
        double most = one.ray(this).start().distanceTo(other.ray(this).start());
        for (ActorHistory actor : actors()) {
            Pose a = one.pose(this, actor, view, null);
            Pose b = other.pose(this, actor, view, null);
            if (a != null && b != null && actor.mayBeNear(ray, view)) {
                most = Math.max(
                        most,
                        Clearance.apart(
                                a.place("", false).hitboxes(),
                                b.place("", false).hitboxes()));
            }
        }
        return most / metre;
    }

    /** The whole scene that a model sets, without the shooter. For a path, it is the scene as the flight begins. */
    public LoggedScene scene(GameModel model) {
        List<Figure> figures = trace().tracksDuring(window.fromMs(), window.toMs()).stream()
                .map(track -> figure(model, track, view, null))
                .filter(Objects::nonNull)
                .toList();
        double startMs = moment(model).timeMs();
        return judge.targets(
                new LoggedScene(tested(model).startingAt(startMs), figures, side, hasPath() ? startMs : Double.NaN));
    }
}
