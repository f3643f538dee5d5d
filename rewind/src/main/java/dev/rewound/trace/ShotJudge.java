package dev.rewound.trace;

import static java.util.Objects.requireNonNull;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Bullet;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Impact;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Level;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Target;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Trajectory.Leg;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls the {@link Judge} for one shot, with all that the trace says of it: its radius, what it passes through, its
 * shooter's team and the level. The targets are those of a scene, or the poses at any moment. Immutable.
 */
public final class ShotJudge {
    /** Games often end a shot where it hit, and rounding leaves half of those just short of the hitbox. */
    private static final double OVERSHOOT_METRES = 0.005;

    /** Where an actor is taken to be. {@link PoseTrack#figure} is where the trace has it. */
    public interface Placement {
        @Nullable
        Figure place(PoseTrack track, Moment moment);
    }

    private record Moving(PoseTrack track, Placement placement) implements Target {
        @Override
        public @Nullable Figure at(double timeMs) {
            return placement.place(track, Moment.at(timeMs));
        }

        @Override
        public double nextPoseMs(double timeMs) {
            return track.nextPoseMs(timeMs);
        }
    }

    private final Trace trace;
    private final Shot shot;
    private final Bullet bullet;
    private final Level level;

    public ShotJudge(Trace trace, Shot shot) {
        this(trace, shot, bullet(trace, shot), trace.level());
    }

    /** Judges the shot as if it had another bullet, or were fired in another level. */
    public ShotJudge(Trace trace, Shot shot, Bullet bullet, Level level) {
        this.trace = trace;
        this.shot = shot;
        this.bullet = bullet;
        this.level = level;
    }

    private static Bullet bullet(Trace trace, Shot shot) {
        List<Verdict> claimed =
                shot.claimed() == null ? List.of() : shot.claimed().hits();
        List<Verdict> recorded =
                shot.recorded() == null ? List.of() : shot.recorded().hits();
        return new Bullet(
                shot.radius(),
                shot.ignore(),
                trace.teammates(shot.shooter()),
                trace.header().teammates(),
                claimed.size() > recorded.size() ? claimed : recorded);
    }

    public Bullet bullet() {
        return bullet;
    }

    public Level level() {
        return level;
    }

    /** The verdict on the server's ray, with the targets put at a moment. A path begins then. The shot must have a ray. */
    public Verdict verdict(Moment moment) {
        return Judge.verdict(impacts(Side.SERVER, trajectory(Side.SERVER, moment), moment));
    }

    /** The verdict on any trajectory, with the caller placing the actors. A path begins at the moment. */
    public Verdict verdict(Side side, Trajectory trajectory, Moment moment, Placement placement) {
        return Judge.verdict(follow(side, trajectory.startingAt(moment.timeMs()), leg -> {
            Moment during = during(trajectory, leg, moment);
            return targets(trace.tracksDuring(during.fromMs(), during.toMs()), trajectory, moment, placement);
        }));
    }

    public Verdict verdict(LoggedScene scene) {
        return Judge.verdict(impacts(scene));
    }

    /** What the shot touches in a scene, as {@link Judge#impacts} gives it. */
    public List<Impact> impacts(LoggedScene scene) {
        if (scene.moving()) {
            return impacts(scene.side(), scene.trajectory(), Moment.at(scene.figuresMs()));
        }
        List<Figure> figures = targets(scene).figures();
        return follow(scene.side(), scene.trajectory(), leg -> figures);
    }

    /** Among the poses. A path is flown at its own times, and only a segment uses the moment. */
    List<Impact> impacts(Side side, Trajectory trajectory, Moment moment) {
        return follow(side, trajectory, leg -> {
            Moment during = during(trajectory, leg, moment);
            List<Target> near = new ArrayList<>(4);
            for (PoseTrack track : trace.tracksAlong(leg.ray(), bullet.radius(), during)) {
                if (!isShooter(track, trajectory) && track.mayComeWithin(bullet.radius(), leg.ray(), during)) {
                    Target target = trajectory.isPath()
                            ? new Moving(track, PoseTrack::figure)
                            : hitboxesNear(track, moment, leg.ray());
                    if (target != null) {
                        near.add(target);
                    }
                }
            }
            return near;
        });
    }

    private @Nullable Figure hitboxesNear(PoseTrack track, Moment moment, Ray ray) {
        Pose pose = track.at(moment);
        return pose == null
                ? null
                : pose.near(ray, bullet.radius())
                        .place(track.actor().id(), track.actor().cover());
    }

    private List<Impact> follow(Side side, Trajectory trajectory, Function<Leg, List<? extends Target>> targets) {
        List<Leg> legs = trajectory.legs();
        if (!bullet.reported().isEmpty() && !trace.ownMatch()) {
            legs = new ArrayList<>(legs);
            int last = legs.size() - 1;
            legs.set(
                    last,
                    legs.get(last).extendedBy(OVERSHOOT_METRES * trace.header().unitsPerMeter()));
        }
        return Judge.impacts(legs, bullet, targets, level, shot.blockedAt(side));
    }

    private static Moment during(Trajectory trajectory, Leg leg, Moment moment) {
        return trajectory.isPath() ? new Moment(leg.earliestMs(), leg.earliestMs(), leg.latestMs()) : moment;
    }

    private List<Target> targets(List<PoseTrack> tracks, Trajectory trajectory, Moment moment, Placement placement) {
        List<Target> targets = new ArrayList<>(tracks.size());
        for (PoseTrack track : tracks) {
            if (!isShooter(track, trajectory)) {
                Target target = trajectory.isPath() ? new Moving(track, placement) : placement.place(track, moment);
                if (target != null) {
                    targets.add(target);
                }
            }
        }
        return targets;
    }

    /** A client's record may name no shooter. Then it is whoever has the muzzle inside a hitbox at the view. */
    private boolean isShooter(PoseTrack track, Trajectory trajectory) {
        Moment view = shot.timing().view();
        if (shot.shooter() != null || view == null) {
            return track.actor().id().equals(shot.shooter());
        }
        Figure figure = track.figure(view);
        return figure != null
                && figure.hitboxes().stream().anyMatch(hitbox -> hitbox.shape().distanceTo(trajectory.start()) <= 0);
    }

    private Trajectory trajectory(Side side, Moment moment) {
        return requireNonNull(shot.trajectory(side)).startingAt(moment.timeMs());
    }

    /** One side's ray among the poses at a moment, without the shooter. A path begins then. The shot must have a ray. */
    public LoggedScene scene(Side side, Moment moment) {
        Trajectory trajectory = trajectory(side, moment);
        return targets(new LoggedScene(
                trajectory, trace.figures(moment), side, trajectory.isPath() ? moment.timeMs() : Double.NaN));
    }

    /** A {@linkplain LoggedScene#moving moving} scene at another time of its flight. Any other stays as it is. */
    public LoggedScene at(LoggedScene scene, double timeMs) {
        return scene.moving()
                ? targets(new LoggedScene(scene.trajectory(), trace.figures(Moment.at(timeMs)), scene.side(), timeMs))
                : scene;
    }

    /** A scene without the shooter, and with the actors that are declared as cover marked so. */
    public LoggedScene targets(LoggedScene scene) {
        List<Figure> targets = new ArrayList<>(scene.figures().size());
        for (Figure f : scene.figures()) {
            if (!f.actor().equals(shot.shooter())) {
                PoseTrack track = trace.track(f.actor());
                boolean cover = f.cover() || (track != null && track.actor().cover());
                targets.add(new Figure(f.actor(), f.position(), f.rotation(), f.hitboxes(), cover));
            }
        }
        return scene.withFigures(targets);
    }

    /** The client's segment among the poses at a moment, without most of those whom it passes by more than a gap. */
    public LoggedScene sceneWithin(double gap, Moment moment) {
        Trajectory trajectory = trajectory(Side.CLIENT, moment);
        Ray ray = trajectory.ray();
        List<Figure> near = new ArrayList<>();
        for (PoseTrack track : trace.tracksAlong(ray, gap + bullet.radius(), moment)) {
            Figure figure = track.mayComeWithin(gap + bullet.radius(), ray, moment) ? track.figure(moment) : null;
            if (figure != null) {
                near.add(figure);
            }
        }
        return targets(new LoggedScene(trajectory, near, Side.CLIENT));
    }
}
