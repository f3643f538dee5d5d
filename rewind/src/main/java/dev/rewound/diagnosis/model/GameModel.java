package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The faults that one side of a game is taken to have. With none, it tests exactly what the shooter drew. Immutable. */
public final class GameModel {
    public static final GameModel CORRECT = new GameModel(List.of());

    private final List<Hypothesis> hypotheses;
    private final Hypothesis[] inOrderOfEffect;
    private final boolean crossesLives;

    private GameModel(List<Hypothesis> hypotheses) {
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

    /** The ray that this side tested. */
    public Ray ray(ShotSetup shot) {
        Ray ray = shot.ray();
        for (Hypothesis h : inOrderOfEffect) {
            if (h.appliesTo(shot)) {
                ray = h.fault().ray(ray, shot, h.values());
            }
        }
        return ray;
    }

    /** The moment at which this side placed an actor whom the shooter drew at another. */
    public Moment moment(ShotSetup shot, ActorHistory actor, Moment drawn) {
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
    public @Nullable Pose pose(ShotSetup shot, ActorHistory actor, Moment drawn, @Nullable Ray near) {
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
