package dev.rewound.trace;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import org.jspecify.annotations.Nullable;

/**
 * A shot judged again, and how that compares with what the game made of it.
 *
 * @param rule the rule that was used, which is {@code ping-delay} where {@code exact} found no view
 * @param moment where the targets were put, if the shot has times
 * @param verdict Rewound's
 * @param client the client's result: what it claimed, or else Rewound's verdict on the scene that it logged
 * @param server the server's result, likewise
 * @param neverArrived whether only the client has the shot, although the server logged others
 */
public record Review(
        Shot shot,
        Rule rule,
        @Nullable Moment moment,
        Verdict verdict,
        @Nullable Verdict client,
        @Nullable Verdict server,
        Status status,
        boolean neverArrived) {
    public enum Status {
        /** There were no two results to compare. */
        NOT_COMPARED,
        AGREED,
        /** The two sides differ, or the only one with a result differs from Rewound, or a hit never reached the server. */
        DISPUTED,
        /** Both sides agree and Rewound differs, so the trace probably leaves something out. */
        UNCONFIRMED
    }

    public @Nullable Verdict result(Side side) {
        return side == Side.CLIENT ? client : server;
    }

    public boolean compared() {
        return status != Status.NOT_COMPARED;
    }

    public boolean disputed() {
        return status == Status.DISPUTED;
    }

    public boolean unconfirmed() {
        return status == Status.UNCONFIRMED;
    }

    /** Whether Rewound has no verdict. The two sides' own results may still be compared. */
    public boolean unjudged() {
        return verdict.outcome() == Outcome.UNJUDGED;
    }

    /** Whether both are results, and differ on who was hit, or on a hitbox where both name one. Every hit counts, in order. */
    public static boolean differ(@Nullable Verdict a, @Nullable Verdict b) {
        if (a == null || b == null || a.outcome() == Outcome.UNJUDGED || b.outcome() == Outcome.UNJUDGED) {
            return false;
        }
        if (a.actor() == null || b.actor() == null) {
            return a.actor() != null || b.actor() != null;
        }
        boolean differ =
                !a.isHitOn(b.actor(), b.hitbox()) || a.more().size() != b.more().size();
        for (int i = 0; !differ && i < a.more().size(); i++) {
            differ = differ(a.more().get(i), b.more().get(i));
        }
        return differ;
    }

    /** How far before its arrival the targets were put. */
    public @Nullable Double rewindMs() {
        Double receivedMs = shot.timing().receivedMs();
        return moment == null || receivedMs == null ? null : receivedMs - moment.timeMs();
    }

    /** The first of this verdict, the client's result and the server's to name someone; else this verdict. */
    public Verdict anyHit() {
        if (verdict.actor() != null) {
            return verdict;
        }
        if (client != null && client.actor() != null) {
            return client;
        }
        return server != null && server.actor() != null ? server : verdict;
    }
}
