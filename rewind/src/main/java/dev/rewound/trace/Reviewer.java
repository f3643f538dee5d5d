package dev.rewound.trace;

import static java.util.Objects.requireNonNull;

import dev.rewound.geometry.Ray;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Judge;
import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets the scene of one shot, by a rule or at any moment, and puts it before the {@link Judge}. Immutable. */
public final class Reviewer {
    public static final String VIEW_TOO_OLD = "view-too-old";
    public static final String VIEW_IN_FUTURE = "view-in-future";

    private final Trace trace;
    private final Shot shot;

    public Reviewer(Trace trace, Shot shot) {
        this.trace = trace;
        this.shot = shot;
    }

    private Ray ray() {
        return Ray.between(requireNonNull(shot.start()), requireNonNull(shot.end()));
    }

    /** A shot that has only scenes is judged on what was seen under every rule, since nothing else is known. */
    public Review review(Rule asked) {
        boolean canRewind = trace.canRewind(shot);
        boolean byScene = !canRewind || (asked == Rule.EXACT && shot.seen() != null);
        Moment view = shot.timing().view();
        Rule rule = byScene ? Rule.EXACT : asked == Rule.EXACT && view == null ? Rule.PING_DELAY : asked;
        Moment moment = byScene ? view : rule.moment(requireNonNull(trace.times(shot)), trace.cadence());
        Verdict verdict = refusal(rule);
        if (verdict == null) {
            verdict = byScene
                    ? judge(requireNonNull(shot.seen() != null ? shot.seen() : shot.rewound()))
                    : judge(requireNonNull(moment));
        }
        return new Review(shot, rule, moment, verdict);
    }

    /** Rewound's server also refuses shots for reasons that no scene shows. Those stand whatever the rule. */
    private @Nullable Verdict refusal(Rule rule) {
        Verdict recorded = shot.recorded();
        if (trace.header().rule() != null
                && recorded != null
                && recorded.reason() != null
                && (rule == trace.header().rule()
                        || !(recorded.reason().equals(VIEW_TOO_OLD)
                                || recorded.reason().equals(VIEW_IN_FUTURE)))) {
            return recorded;
        }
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

    /** What the ray meets with the targets put at a moment. The shot must be {@linkplain Shot#timed timed}. */
    public Verdict judge(Moment moment) {
        Ray ray = ray();
        return judge(ray, within(0, ray, moment, trace.tracksAlong(ray, moment)));
    }

    /** The scene at a moment, without the shooter and most of those whom the ray passes by more than a gap. */
    public LoggedScene sightWithin(double gap, Moment moment) {
        return new LoggedScene(
                requireNonNull(shot.start()),
                requireNonNull(shot.end()),
                within(gap, ray(), moment, trace.tracksAt(moment)));
    }

    private List<Figure> within(double gap, Ray ray, Moment moment, List<PoseTrack> tracks) {
        List<Figure> near = new ArrayList<>();
        for (PoseTrack track : tracks) {
            if (!track.actor().id().equals(shot.shooter()) && track.mayComeWithin(gap, ray, moment)) {
                Figure figure = track.figure(moment);
                if (figure != null) {
                    near.add(figure);
                }
            }
        }
        return near;
    }

    /** What the ray meets in a scene. */
    public Verdict judge(LoggedScene sight) {
        return judge(sight.ray(), targets(sight).figures());
    }

    private Verdict judge(Ray ray, List<Figure> figures) {
        return figures.isEmpty()
                ? Verdict.MISS
                : Judge.judge(ray, figures, trace.obstaclesAlong(ray), shot.blockedAt());
    }

    /** The scene at a moment, without the shooter. The shot must be {@linkplain Shot#timed timed}. */
    public LoggedScene sight(Moment moment) {
        return targets(
                new LoggedScene(requireNonNull(shot.start()), requireNonNull(shot.end()), trace.figures(moment)));
    }

    /** A scene without the shooter, and with the actors that are declared as cover marked so. */
    public LoggedScene targets(LoggedScene sight) {
        List<Figure> targets = new ArrayList<>(sight.figures().size());
        for (Figure f : sight.figures()) {
            if (!f.actor().equals(shot.shooter())) {
                PoseTrack track = trace.track(f.actor());
                targets.add(new Figure(
                        f.actor(),
                        f.position(),
                        f.rotation(),
                        f.hitboxes(),
                        track != null && track.actor().cover()));
            }
        }
        return new LoggedScene(sight.start(), sight.end(), targets);
    }
}
