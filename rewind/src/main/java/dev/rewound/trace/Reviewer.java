package dev.rewound.trace;

import static java.util.Objects.requireNonNull;

import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Outcome;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Trajectory;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review.Status;
import dev.rewound.trace.record.LoggedScene;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Side;
import dev.rewound.trace.record.Timing;
import org.jspecify.annotations.Nullable;

/** Judges one shot by a rule, and compares the verdict with each side's result. Immutable. */
public final class Reviewer {
    // Why a shot is rejected.
    public static final String VIEW_TOO_OLD = "view-too-old";
    public static final String VIEW_IN_FUTURE = "view-in-future";

    // Why a shot is unjudged.
    public static final String JUDGE_FALSE = "judge-false";
    public static final String NO_RAY = "no-ray";
    public static final String NO_TIME = "no-time";
    public static final String NO_POSES = "no-poses";

    private final Trace trace;
    private final Shot shot;
    private final ShotJudge judge;

    public Reviewer(Trace trace, Shot shot) {
        this.trace = trace;
        this.shot = shot;
        this.judge = new ShotJudge(trace, shot);
    }

    /** A shot that cannot be rewound is judged under every rule as it is under {@code exact}, since nothing else is known. */
    public Review review(Rule asked) {
        boolean canRewind = trace.canRewind(shot);
        Moment view = shot.timing().view();
        boolean asSeen = !canRewind || (asked == Rule.EXACT && (view != null || shot.seen() != null));
        Rule rule = asSeen ? Rule.EXACT : asked == Rule.EXACT ? Rule.PING_DELAY : asked;
        Moment moment = asSeen ? view : rule.moment(requireNonNull(trace.times(shot)), trace.cadence());
        boolean posed = moment != null && trace.hasPosesAt(moment.timeMs());
        boolean onPoses = posed && shot.start() != null && shot.end() != null && !(asSeen && shot.seen() != null);
        LoggedScene scene = onPoses ? null : shot.seen() != null ? shot.seen() : shot.rewound();

        Verdict verdict = ownRefusal(rule);
        if (verdict == null) {
            verdict = !shot.judged() || (scene == null && !onPoses) ? unjudged(moment) : refusal(rule);
        }
        // Rewound's verdict on a side's scene is that side's result too, unless it reported one.
        Side sceneSide = verdict == null && scene != null ? scene.side() : null;
        if (verdict == null) {
            verdict = scene != null
                    ? judge.verdict(scene)
                    : onPoses(asked == Rule.EXACT ? Side.CLIENT : Side.SERVER, requireNonNull(moment));
        }
        Verdict client = result(shot.claimed(), shot.seen(), sceneSide, verdict);
        Verdict server = result(shot.recorded(), shot.rewound(), sceneSide, verdict);
        boolean independent = verdict.outcome() != Outcome.UNJUDGED
                && (sceneSide == null || shot.claimed() != null || shot.recorded() != null);
        boolean neverArrived = trace.neverArrived(shot);
        return new Review(
                shot,
                rule,
                moment,
                verdict,
                client,
                server,
                status(client, server, independent ? verdict : null, neverArrived),
                neverArrived);
    }

    private @Nullable Verdict result(
            @Nullable Verdict reported, @Nullable LoggedScene scene, @Nullable Side judgedSide, Verdict verdict) {
        if (reported != null || scene == null || !shot.judged()) {
            return reported;
        }
        return scene.side() == judgedSide ? verdict : judge.verdict(scene);
    }

    /** Rewound's verdict is null where there is none, or where it is the only result and would be compared with itself. */
    private static Status status(
            @Nullable Verdict client, @Nullable Verdict server, @Nullable Verdict rewound, boolean neverArrived) {
        if (client != null && server != null) {
            if (Review.differ(client, server)) {
                return Status.DISPUTED;
            }
            return Review.differ(client, rewound) || Review.differ(server, rewound)
                    ? Status.UNCONFIRMED
                    : Status.AGREED;
        }
        if (neverArrived && client != null && client.actor() != null) {
            return Status.DISPUTED;
        }
        Verdict only = client != null ? client : server;
        if (only == null || rewound == null) {
            return Status.NOT_COMPARED;
        }
        return Review.differ(only, rewound) ? Status.DISPUTED : Status.AGREED;
    }

    private Verdict unjudged(@Nullable Moment moment) {
        if (!shot.judged()) {
            return Verdict.unjudged(JUDGE_FALSE);
        }
        if (shot.start() == null || shot.end() == null) {
            return Verdict.unjudged(NO_RAY);
        }
        return Verdict.unjudged(moment == null && !shot.timed() ? NO_TIME : NO_POSES);
    }

    private Verdict onPoses(Side side, Moment moment) {
        Trajectory trajectory = requireNonNull(shot.trajectory(side)).startingAt(moment.timeMs());
        Verdict verdict = Judge.verdict(judge.impacts(side, trajectory, moment));
        // A projectile may have hit someone after the last pose, which the trace can neither confirm nor deny.
        boolean outlasts = trajectory.isPath()
                && !trace.hasPosesAt(
                        trajectory.path().get(trajectory.path().size() - 1).viewMs());
        return outlasts
                        && verdict.outcome() != Outcome.BLOCKED
                        && verdict.hits().size() < judge.bullet().reported().size()
                ? Verdict.unjudged(NO_POSES)
                : verdict;
    }

    /** Rewound's own server also refuses shots for reasons that no scene shows. Those stand whatever the rule. */
    private @Nullable Verdict ownRefusal(Rule rule) {
        Verdict recorded = shot.recorded();
        if (!trace.ownMatch() || recorded == null || recorded.outcome() == Outcome.HIT || recorded.reason() == null) {
            return null;
        }
        boolean ofView =
                recorded.reason().equals(VIEW_TOO_OLD) || recorded.reason().equals(VIEW_IN_FUTURE);
        return !ofView || rule == trace.header().rule() ? recorded : null;
    }

    private @Nullable Verdict refusal(Rule rule) {
        Timing timing = shot.timing();
        if (rule != Rule.EXACT || timing.view() == null || timing.receivedMs() == null) {
            return null;
        }
        double rewindMs = timing.receivedMs() - timing.view().timeMs();
        if (rewindMs < 0) {
            return Verdict.rejected(VIEW_IN_FUTURE);
        }
        // Two decimals that are exactly the limit apart may not be so as doubles.
        double roundingMs =
                Math.ulp(timing.receivedMs()) + Math.ulp(timing.view().timeMs());
        return rewindMs > trace.header().maxRewindMs() + roundingMs ? Verdict.rejected(VIEW_TOO_OLD) : null;
    }
}
