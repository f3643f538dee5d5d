package dev.rewound.trace.analysis;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.ShotTimes;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that can be shown and said of one shot. Its scenes leave out the shooter. Those of a projectile show the instant at
 * which it touches its target, or passes nearest. Immutable.
 */
public final class ShotStudy {
    private static final double NEAR_MISS_METRES = 1;
    private static final int TRAIL_POSES = 6;
    private static final double TRAIL_STEP_MS = 60;

    /** The target in one of its recorded poses. */
    public record Ghost(double timeMs, Figure figure) {}

    /**
     * What a diagnosis adds to a shot.
     *
     * @param serverScene where a model of the server puts the ray and the targets
     * @param serverMoment how far that model rewinds
     * @param cause a sentence that names the shot's cause; may be empty
     */
    public record Diagnosed(
            @Nullable LoggedScene serverScene, @Nullable Moment serverMoment, String cause) {
        static final Diagnosed NOTHING = new Diagnosed(null, null, "");
    }

    private final Trace trace;
    private final Diagnosed diagnosed;
    private final Review review;
    private final ShotJudge judge;
    private final @Nullable Moment serverMoment;
    private final @Nullable String target;

    /** Studies a shot with no guess at how another game's server rewinds. */
    public ShotStudy(Trace trace, Shot shot) {
        this(trace, shot, Diagnosed.NOTHING);
    }

    public ShotStudy(Trace trace, Shot shot, Diagnosed diagnosed) {
        this.trace = trace;
        this.diagnosed = diagnosed;
        this.review = trace.review(shot);
        this.judge = new ShotJudge(trace, shot);
        this.serverMoment = serverMoment(trace, review, diagnosed);
        this.target = target(trace, review);
    }

    private static @Nullable Moment serverMoment(Trace trace, Review review, Diagnosed diagnosed) {
        ShotTimes times = trace.times(review.shot());
        if (times == null || !trace.canRewind(review.shot())) {
            return null;
        }
        Rule played = trace.header().rule();
        return played != null ? played.moment(times, trace.cadence()) : diagnosed.serverMoment();
    }

    /** Whom a shot was meant for: anyone who is said to be hit, else whoever it passed nearest. Quick enough for a table. */
    public static @Nullable String target(Trace trace, Review review) {
        if (review.anyHit().actor() != null) {
            return review.anyHit().actor();
        }
        ShotJudge judge = new ShotJudge(trace, review.shot());
        Trajectory trajectory = review.shot().trajectory(Side.CLIENT);
        if (trajectory == null && !review.shot().hasScene()) {
            return null;
        }
        double near = NEAR_MISS_METRES * trace.header().unitsPerMeter();
        Approach nearest = null;
        if (review.shot().seen() == null && trajectory != null && !trajectory.isPath() && review.moment() != null) {
            // Most misses are near ones, for which few figures need to be placed.
            nearest = Approach.nearest(judge.sceneWithin(near, review.moment()), judge.bullet(), null);
        }
        if (nearest == null || nearest.gap() > near) {
            nearest = Approach.nearest(
                    Flight.atClosest(trace, judge, judged(judge, trace, review), null), judge.bullet(), null);
        }
        return nearest == null ? null : nearest.actor();
    }

    private static LoggedScene judged(ShotJudge judge, Trace trace, Review review) {
        Shot shot = review.shot();
        Moment moment = review.moment();
        Trajectory trajectory = shot.trajectory(Side.CLIENT);
        if (shot.seen() != null) {
            return judge.targets(shot.seen());
        }
        if (trajectory != null && moment != null && trace.hasPosesAt(moment.timeMs())) {
            return judge.scene(Side.CLIENT, moment);
        }
        if (shot.rewound() != null) {
            return judge.targets(shot.rewound());
        }
        PoseTrack track = trace.track(shot.shooter());
        Figure shooter = track == null || moment == null ? null : track.figure(moment);
        Vec3 origin = shooter == null ? Vec3.ZERO : shooter.position();
        return judge.targets(new LoggedScene(
                trajectory != null ? trajectory : Trajectory.between(origin, origin),
                moment == null ? List.of() : trace.figures(moment),
                Side.CLIENT));
    }

    /** Whether the trace says where the shot went. If not, {@link #seen} has a ray of no length at the shooter. */
    public boolean hasRay() {
        return review.shot().hasScene() || review.shot().trajectory(Side.CLIENT) != null;
    }

    /** Gives the verdict and the impacts in any of this study's scenes, and a moving scene at any time of its flight. */
    public ShotJudge judge() {
        return judge;
    }

    public Trace trace() {
        return trace;
    }

    /** Rewound's verdict. */
    public Review review() {
        return review;
    }

    /** What the game made of it: the server's result, or else Rewound's verdict. */
    Verdict official() {
        return Objects.requireNonNullElse(review.server(), review.verdict());
    }

    public @Nullable String target() {
        return target;
    }

    /** The scene that Rewound's verdict rests on: what the shooter saw, as far as the trace tells. */
    public LoggedScene seen() {
        return Flight.atClosest(trace, judge, judged(judge, trace, review), target);
    }

    /** The scene that the server tested, or null if that is neither recorded nor estimated. */
    public @Nullable LoggedScene rewound() {
        Shot shot = review.shot();
        if (shot.rewound() != null) {
            return judge.targets(shot.rewound());
        }
        if (diagnosed.serverScene() != null) {
            return Flight.atClosest(trace, judge, diagnosed.serverScene(), target);
        }
        // Where only the server's ray is known to differ, it is shown among the targets that the shooter saw.
        Moment moment = serverMoment == null && hasTwoRays() ? review.moment() : serverMoment;
        return moment == null ? null : sight(moment);
    }

    /** Whether the client and the server logged different rays. */
    private boolean hasTwoRays() {
        return !Objects.equals(
                review.shot().trajectory(Side.CLIENT), review.shot().trajectory(Side.SERVER));
    }

    /** When the server put the targets, if that is known or estimated. */
    public @Nullable Moment serverMoment() {
        return serverMoment;
    }

    /** Whether {@link #rewound} and {@link #serverMoment} come from the diagnosis and not from the trace. */
    public boolean estimated() {
        return serverMoment != null && !trace.ownMatch();
    }

    /** The scene when the shot reached the server, or null without poses. */
    public @Nullable LoggedScene arrival() {
        Review unrewound = trace.review(review.shot(), Rule.NONE);
        return unrewound.rule() == Rule.NONE && unrewound.moment() != null ? sight(unrewound.moment()) : null;
    }

    /** Where the ray enters the target, or passes nearest to it, in one of this study's scenes. */
    public @Nullable Approach approach(LoggedScene scene) {
        return hasRay() ? Approach.nearest(scene, judge.bullet(), target) : null;
    }

    /** The target's two recorded poses around the view time, earlier first; fewer where it has none. */
    public List<Ghost> posesAroundView() {
        PoseTrack track = trace.track(target);
        Moment view = review.moment();
        List<Ghost> ghosts = new ArrayList<>();
        if (track != null && view != null) {
            int earlier = track.indexAt(view.fromMs());
            addGhost(ghosts, track, earlier);
            addGhost(ghosts, track, Math.max(earlier + 1, track.indexAt(Math.nextDown(view.toMs())) + 1));
        }
        return ghosts;
    }

    /** Some of the target's poses before those, newest first, back to a respawn at most. */
    public List<Ghost> trail() {
        PoseTrack track = trace.track(target);
        List<Ghost> ghosts = new ArrayList<>();
        if (track == null || review.moment() == null) {
            return ghosts;
        }
        int index = track.indexAt(review.moment().fromMs());
        double lastMs = index < 0 ? 0 : track.timeMs(index);
        for (;
                index > 0 && ghosts.size() < TRAIL_POSES && !track.teleported(index) && !track.absent(index - 1);
                index--) {
            if (lastMs - track.timeMs(index - 1) >= TRAIL_STEP_MS) {
                lastMs = track.timeMs(index - 1);
                addGhost(ghosts, track, index - 1);
            }
        }
        return ghosts;
    }

    private static void addGhost(List<Ghost> ghosts, PoseTrack track, int index) {
        Figure figure = index < 0 || index >= track.size() ? null : track.figure(Moment.at(track.timeMs(index)));
        if (figure != null) {
            ghosts.add(new Ghost(track.timeMs(index), figure));
        }
    }

    /** The verdict at any rewind up to well past the shooter's view, or null if the shot has only scenes. */
    public @Nullable Sweep sweep() {
        if (!trace.canRewind(review.shot())) {
            return null;
        }
        double viewMs = Objects.requireNonNullElse(review.rewindMs(), 0.0);
        return new Sweep(trace, review, Math.min(Sweep.LONGEST_MS, Math.max(400, Math.ceil(viewMs * 1.5 / 100) * 100)));
    }

    /** The server's ray with the targets put at any moment. The shot must have a {@link #sweep}. */
    public LoggedScene sight(Moment moment) {
        return Flight.atClosest(trace, judge, judge.scene(Side.SERVER, moment), target);
    }

    /** What happened and why, in plain words with the numbers. */
    public String sentence() {
        return (new Explanation(this).text() + " " + diagnosed.cause()).strip();
    }
}
