package dev.rewound.trace;

import static java.util.Objects.requireNonNullElse;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import java.util.Comparator;
import java.util.Objects;

/** Cuts one shot and the second around it out of a trace, to attach to a bug report. */
public final class Excerpt {
    private static final double MARGIN_MS = 500;

    private Excerpt() {}

    /** The shot, the other pellets of its blast, the level, and the poses that any rule needs to judge it. */
    public static Trace around(Trace trace, Shot shot) {
        TraceBuilder excerpt = new TraceBuilder();
        // Where the header gives no origin for the snapshots it is the first pose, which the excerpt may lack.
        excerpt.header(trace.header().withSnapshotOriginMs(trace.cadence().originMs()));
        trace.obstacles().forEach(obstacle -> excerpt.obstacle(obstacle, trace.textOf(obstacle)));
        trace.tracks().forEach(track -> excerpt.actor(track.actor()));
        // The shot is given, and not looked up, since it may have a bookmark that the trace lacks.
        trace.blast(shot).forEach(pellet -> excerpt.shot(pellet.id().equals(shot.id()) ? shot : pellet));
        if (trace.neverArrived(shot)) {
            // One shot that did arrive shows that there is a server's log, which lacks this one.
            trace.shots().stream()
                    .filter(Shot::reachedServer)
                    .min(Comparator.comparingDouble(other -> apartMs(shot, other)))
                    .ifPresent(excerpt::shot);
        }
        Double timeMs = shot.timeMs();
        if (timeMs != null) {
            Span span = span(trace, shot, timeMs);
            for (PoseTrack track : trace.tracks()) {
                int last = Math.min(track.size() - 1, track.indexAt(span.toMs()) + 1);
                for (int i = Math.max(0, track.indexAt(span.fromMs())); i <= last; i++) {
                    excerpt.pose(track.actor().id(), track.sample(i));
                }
            }
            trace.events().stream()
                    .filter(event -> span.contains(event.timeMs()))
                    .forEach(excerpt::event);
        }
        trace.warnings().forEach(excerpt::warning);
        return excerpt.build();
    }

    private static double apartMs(Shot a, Shot b) {
        return Math.abs(requireNonNullElse(a.timeMs(), 0.0) - requireNonNullElse(b.timeMs(), 0.0));
    }

    private static Span span(Trace trace, Shot shot, double timeMs) {
        double fromMs = timeMs;
        for (Rule rule : Rule.values()) {
            Moment moment = Objects.requireNonNullElse(trace.review(shot, rule).moment(), Moment.at(timeMs));
            fromMs = Math.min(
                    fromMs, Math.max(moment.fromMs(), timeMs - trace.header().maxRewindMs() - MARGIN_MS));
        }
        double flightMs = shot.path().isEmpty()
                ? 0
                : shot.path().get(shot.path().size() - 1).viewMs()
                        - shot.path().get(0).viewMs();
        return new Span(fromMs + Math.min(0, flightMs) - MARGIN_MS, timeMs + Math.max(0, flightMs) + MARGIN_MS);
    }
}
