package dev.rewound.diagnosis.fault;

import static java.util.Objects.requireNonNull;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Phrases;
import dev.rewound.diagnosis.finding.Unit;
import dev.rewound.diagnosis.model.ActorHistory;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.diagnosis.model.Parameter;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A death, respawn or teleport is ignored in the history. */
enum StaleLife implements Fault {
    BLENDS(0, "blends across a respawn or teleport%s: it tests the target on the line between the two places"),
    BLENDS_OVER_DEATH(0.5, "blends from where a target died to where it respawned%s"),
    KEEPS_DEAD(0.5, "still tests the hitboxes of the dead%s, where they fell"),
    KEEPS_OLD_PLACE(0.5, "goes on testing a target in its old place for %n after a respawn or teleport%s"),
    TAKES_PRESENT(1, "does not rewind a target who has since respawned or teleported%s: it tests the new place"),
    TAKES_FIRST_POSE(1, "rewinds a target who has since respawned or teleported only as far as the new place%s");

    /** The search for the pose before or after a death gives up after this many poses. */
    private static final int MOST_POSES = 1000;

    private static final List<Parameter> DURATION = List.of(new Parameter("duration", Unit.MS, 0, 0, 1000, 50));

    private final double rarity;
    private final String words;

    StaleLife(double rarity, String words) {
        this.rarity = rarity;
        this.words = words;
    }

    @Override
    public Cause cause() {
        return Cause.STALE_LIFE;
    }

    @Override
    public List<Parameter> parameters() {
        return this == KEEPS_OLD_PLACE ? DURATION : List.of();
    }

    @Override
    public double rarity() {
        return rarity;
    }

    @Override
    public @Nullable Pose pose(@Nullable Pose pose, Moment moment, ActorInShot at, double[] values) {
        ActorHistory actor = at.actor();
        int index = actor.indexAt(moment.timeMs());
        if (index < 0) {
            return pose;
        }
        Pose stale = switch (this) {
            case BLENDS -> blended(actor, index, index + 1, moment);
            case BLENDS_OVER_DEATH -> blended(actor, present(actor, index, -1), present(actor, index + 1, 1), moment);
            case KEEPS_DEAD -> actor.absent(index) ? poseAt(actor, present(actor, index, -1)) : null;
            case KEEPS_OLD_PLACE -> {
                int jump = lastJump(actor, actor.indexAt(moment.timeMs() - values[0]), index);
                yield jump < 0 ? null : poseAt(actor, present(actor, jump - 1, -1));
            }
            case TAKES_PRESENT ->
                lastJump(actor, index, actor.indexAt(at.newestMs())) < 0 ? null : actor.at(Moment.at(at.newestMs()));
            case TAKES_FIRST_POSE -> poseAt(actor, lastJump(actor, index, actor.indexAt(at.newestMs())));
        };
        return stale == null ? pose : stale;
    }

    /** Null unless a jump lies between the two poses. */
    private static @Nullable Pose blended(ActorHistory actor, int from, int to, Moment moment) {
        if (from < 0 || to < 0 || to >= actor.size() || !actor.startsAnew(to)) {
            return null;
        }
        Pose earlier = actor.pose(from);
        double fraction = new Moment(actor.timeMs(from), moment.timeMs(), actor.timeMs(to)).fraction();
        return earlier == null ? null : earlier.towards(requireNonNull(actor.pose(to)), fraction);
    }

    /** The nearest index in one direction at which the actor is there, or -1. */
    private static int present(ActorHistory actor, int start, int direction) {
        for (int i = start; i >= 0 && i < actor.size() && Math.abs(i - start) < MOST_POSES; i += direction) {
            if (!actor.absent(i)) {
                return i;
            }
        }
        return -1;
    }

    /** The last index in the range at which the actor respawns or teleports, or -1. */
    private static int lastJump(ActorHistory actor, int after, int upTo) {
        for (int i = upTo; i > after; i--) {
            if (actor.startsAnew(i)) {
                return i;
            }
        }
        return -1;
    }

    private static @Nullable Pose poseAt(ActorHistory actor, int index) {
        return index < 0 ? null : actor.pose(index);
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        String timed = values.length == 0 ? words : words.replace("%n", Unit.MS.words(values[0]));
        return Phrases.subject(side) + " " + timed.replace("%s", scope);
    }
}
