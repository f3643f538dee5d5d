package dev.rewound.diagnosis.fault;

import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.model.ActorInShot;
import dev.rewound.diagnosis.model.Fault;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.record.Side;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The server does not rewind some part of the scene, and tests it as it is when the shot arrives. */
record NotRewound(Part part, Present present) implements Fault {
    static final List<NotRewound> ALL = Arrays.stream(Part.values())
            .flatMap(part -> Arrays.stream(Present.values()).map(present -> new NotRewound(part, present)))
            .filter(fault ->
                    fault.present != Present.NEVER_SET || fault.part == Part.ANIMATION || fault.part == Part.ROTATION)
            .toList();

    /** A shot that is stamped with its tick may be tested before that tick has moved anyone. */
    private static final double JUST_BEFORE_MS = 0.01;

    enum Part {
        EVERYTHING,
        ANIMATION,
        ROTATION,
        COVER
    }

    /** Which state the server has when it does not rewind. */
    enum Present {
        ARRIVAL,
        TICK_BEFORE_ARRIVAL,
        TICK_AFTER_ARRIVAL,
        /** The actor as it was declared: the server never turns or animates it. */
        NEVER_SET
    }

    @Override
    public Cause cause() {
        return switch (part) {
            case EVERYTHING -> Cause.REWIND_AMOUNT;
            case ANIMATION -> Cause.ANIMATION_NOT_REWOUND;
            case ROTATION -> Cause.ROTATION_NOT_REWOUND;
            case COVER -> Cause.COVER_NOT_REWOUND;
        };
    }

    @Override
    public double rarity() {
        return present == Present.ARRIVAL ? 0 : 1;
    }

    @Override
    public double pingShare() {
        return part == Part.EVERYTHING ? 0 : 1;
    }

    @Override
    public boolean neverRewinds() {
        return part == Part.EVERYTHING;
    }

    @Override
    public boolean worksOnHitboxes() {
        return part == Part.ANIMATION;
    }

    @Override
    public Moment moment(Moment moment, ActorInShot at, double[] values) {
        return part == Part.EVERYTHING || part == Part.COVER ? now(at) : moment;
    }

    private Moment now(ActorInShot at) {
        return Moment.at(
                switch (present) {
                    case TICK_BEFORE_ARRIVAL -> WholeTicks.EARLIER.round(at.newestMs() - JUST_BEFORE_MS, at);
                    case TICK_AFTER_ARRIVAL -> WholeTicks.LATER.round(at.arrivalMs(), at);
                    case ARRIVAL, NEVER_SET -> at.newestMs();
                });
    }

    @Override
    public @Nullable Pose pose(@Nullable Pose pose, Moment moment, ActorInShot at, double[] values) {
        if (pose == null || part == Part.EVERYTHING || part == Part.COVER) {
            return pose;
        }
        Pose now = present == Present.NEVER_SET
                ? new Pose(pose.position(), Quat.IDENTITY, at.actor().actor().hitboxes())
                : at.actor().at(now(at));
        if (now == null) {
            return pose;
        }
        return part == Part.ROTATION
                ? new Pose(pose.position(), now.rotation(), pose.hitboxes())
                : new Pose(pose.position(), pose.rotation(), bones(pose.hitboxes(), now.hitboxes(), at));
    }

    private static List<Solid> bones(List<Solid> rewound, List<Solid> now, ActorInShot at) {
        if (now.isEmpty()) {
            return rewound;
        }
        if (at.limit() == null || at.limit().kind() != Limit.Kind.HITBOX) {
            return now;
        }
        return Stream.concat(now.stream().filter(at::covers), rewound.stream().filter(hitbox -> !at.covers(hitbox)))
                .toList();
    }

    @Override
    public String describe(Side side, double[] values, String scope) {
        boolean never = present == Present.NEVER_SET;
        return switch (part) {
            case EVERYTHING ->
                "The server does not rewind" + scope + ": it tests targets where they are when the shot arrives";
            case ANIMATION ->
                "The server rewinds positions but not animation" + scope + ": the hitboxes "
                        + (never ? "stay in their rest pose" : "are posed as they are when the shot arrives");
            case ROTATION ->
                "The server rewinds positions but not facing" + scope + ": targets "
                        + (never ? "are never turned" : "face the way they do when the shot arrives");
            case COVER ->
                "The server does not rewind moving cover" + scope + ": it blocks shots where it is when they arrive";
        };
    }
}
