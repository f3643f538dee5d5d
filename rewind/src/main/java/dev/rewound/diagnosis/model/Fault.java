package dev.rewound.diagnosis.model;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a game can go wrong. It changes the ray, the time at which an actor is placed, or the actor's pose.
 * Each method gets the values of the fault's {@link #parameters}, with lengths in metres. Implementations are immutable.
 */
public interface Fault {
    Cause cause();

    default List<Parameter> parameters() {
        return List.of();
    }

    /**
     * How much less likely this is than the commonest faults before any shot is seen, as a natural logarithm. Of two
     * faults that fit equally well, the less rare one is named.
     */
    double rarity();

    /** How many round trips the rewind grows by when the ping grows by one. A correct server has 1. */
    default double pingShare() {
        return 1;
    }

    default boolean neverRewinds() {
        return false;
    }

    /** Of two faults with one cause, that of the higher stage acts on the other's outcome. */
    default int stage() {
        return 0;
    }

    /** Whether it can be limited to some hitboxes, which {@link ActorInShot#covers} then selects. */
    default boolean worksOnHitboxes() {
        return false;
    }

    default Ray ray(Ray ray, ShotSetup shot, double[] values) {
        return ray;
    }

    default Moment moment(Moment moment, ActorInShot at, double[] values) {
        return moment;
    }

    /** Null stands for an actor who is not there. */
    default @Nullable Pose pose(@Nullable Pose pose, Moment moment, ActorInShot at, double[] values) {
        return pose;
    }

    /**
     * What is wrong, as a sentence without its full stop.
     *
     * @param scope empty, or words such as " for the railgun"
     */
    String describe(Side side, double[] values, String scope);
}
