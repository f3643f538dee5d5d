package dev.rewound.diagnosis.model;

import com.google.common.collect.Iterables;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.rewind.Trajectory;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Review;
import dev.rewound.trace.ShotJudge;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.LoggedScene;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The faults that one side of a game is taken to have. With none, it tests exactly what the shooter drew. Immutable. */
public final class GameModel {
    public static final GameModel CORRECT = new GameModel(List.of());

    private final List<Hypothesis> hypotheses;
    private final Hypothesis[] inOrderOfEffect;
    private final boolean crossesLives;

    public GameModel(List<Hypothesis> hypotheses) {
        this.hypotheses = hypotheses;
        // A fault that picks another pose comes before those that alter the pose, and a limited fault overrides a
        // general one.
        this.inOrderOfEffect = hypotheses.stream()
                .sorted(Comparator.<Hypothesis, Boolean>comparing(h -> h.cause() != Cause.STALE_LIFE)
                        .thenComparing(Hypothesis::cause)
                        .thenComparing(h -> h.fault().stage())
                        .thenComparing(h -> h.limit() != null))
                .toArray(Hypothesis[]::new);
        this.crossesLives = hypotheses.stream().anyMatch(h -> h.cause() == Cause.STALE_LIFE);
    }

    /** In the order in which they were added. */
    public List<Hypothesis> hypotheses() {
        return hypotheses;
    }

    public GameModel with(Hypothesis added) {
        return new GameModel(
                Stream.concat(hypotheses.stream(), Stream.of(added)).toList());
    }

    public GameModel without(Hypothesis removed) {
        return new GameModel(hypotheses.stream().filter(h -> !h.equals(removed)).toList());
    }

    /** Whether the judge gives the side's result for the scene that this model sets. */
    public boolean reproduces(ShotSetup shot) {
        Trajectory tested = trajectory(shot);
        Ray near = tested.isPath() ? null : tested.ray();
        ShotJudge.Placement placement = (track, drawn) -> figure(shot, track, drawn, near);
        return !Review.differ(shot.result(), shot.judge.verdict(shot.side, tested, shot.view(), placement));
    }

    /** The whole scene that it sets, without the shooter. For a path, it is the scene as the flight begins. */
    public LoggedScene scene(ShotSetup shot) {
        List<Figure> figures = shot.tracks().stream()
                .map(track -> figure(shot, track, shot.view(), null))
                .filter(Objects::nonNull)
                .toList();
        double startMs = moment(shot).timeMs();
        Trajectory tested = trajectory(shot).startingAt(startMs);
        return shot.judge.targets(new LoggedScene(tested, figures, shot.side, tested.isPath() ? startMs : Double.NaN));
    }

    /** The moment at which it places the shot's target, or else the first actor in its way. */
    public Moment moment(ShotSetup shot) {
        PoseTrack target = shot.trace().track(shot.labels().target());
        ActorHistory actor = target != null ? shot.history(target) : Iterables.getFirst(shot.actors(), null);
        return actor == null ? shot.view() : moment(shot, actor, shot.view());
    }

    /** How many metres from another model it puts the muzzle, or the hitboxes of whoever is near the ray. */
    public double displacement(GameModel other, ShotSetup shot) {
        double most = ray(shot).start().distanceTo(other.ray(shot).start());
        for (ActorHistory actor : shot.actors()) {
            Pose a = pose(shot, actor, shot.view(), null);
            Pose b = other.pose(shot, actor, shot.view(), null);
            if (a != null && b != null && actor.mayBeNear(shot.ray(), shot.view())) {
                most = Math.max(most, Clearance.apart(a.place("", false), b.place("", false)));
            }
        }
        return most / shot.metre();
    }

    private Trajectory trajectory(ShotSetup shot) {
        Ray tested = ray(shot);
        if (tested.equals(shot.ray())) {
            return shot.trajectory;
        }
        Vec3 shift = tested.start().minus(shot.ray().start());
        return shot.trajectory.isPath()
                ? Trajectory.along(shot.trajectory.path().stream()
                        .map(point -> new Trajectory.Waypoint(point.position().plus(shift), point.viewMs()))
                        .toList())
                : Trajectory.between(tested.start(), tested.end());
    }

    private @Nullable Figure figure(ShotSetup shot, PoseTrack track, Moment drawn, @Nullable Ray near) {
        Pose pose = pose(shot, shot.history(track), drawn, near);
        Actor actor = track.actor();
        return pose == null ? null : pose.place(actor.id(), actor.cover());
    }

    /** The ray that this side tested. */
    Ray ray(ShotSetup shot) {
        Ray ray = shot.ray();
        for (Hypothesis h : inOrderOfEffect) {
            if (h.appliesTo(shot)) {
                ray = h.fault().ray(ray, shot, h.values());
            }
        }
        return ray;
    }

    /** The moment at which this side placed an actor whom the shooter drew at another. */
    private Moment moment(ShotSetup shot, ActorHistory actor, Moment drawn) {
        Moment moment = drawn;
        for (Hypothesis h : inOrderOfEffect) {
            if (h.appliesTo(shot, actor.actor())) {
                moment = h.fault().moment(moment, placement(h, shot, actor, drawn), h.values());
            }
        }
        return moment;
    }

    /**
     * The pose in which this side tested an actor, or null if the actor was not there.
     *
     * @param near if not null, an actor who is clearly far from this ray is not placed, and the result is null
     */
    @Nullable
    Pose pose(ShotSetup shot, ActorHistory actor, Moment drawn, @Nullable Ray near) {
        Moment moment = moment(shot, actor, drawn);
        if (near != null && !(crossesLives && actor.jumps()) && !actor.mayBeNear(near, moment)) {
            return null;
        }
        Pose pose = actor.at(moment);
        for (Hypothesis h : inOrderOfEffect) {
            if (h.appliesTo(shot, actor.actor())) {
                pose = h.fault().pose(pose, moment, placement(h, shot, actor, drawn), h.values());
            }
        }
        return pose;
    }

    private static ActorInShot placement(Hypothesis h, ShotSetup shot, ActorHistory actor, Moment drawn) {
        return new ActorInShot(shot, actor, drawn.timeMs() - shot.view().timeMs(), h.limit());
    }
}
