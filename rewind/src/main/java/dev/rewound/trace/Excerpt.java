package dev.rewound.trace;

import dev.rewound.rewind.Moment;
import dev.rewound.rewind.Rule;
import java.util.Objects;

/** Cuts one shot and the second around it out of a trace, to attach to a bug report. */
public final class Excerpt {
    private static final double MARGIN_MS = 500;

    private Excerpt() {}

    /** The shot, the other pellets of its blast, the level, and the poses that any rule needs to judge it. */
    public static Trace around(Trace trace, Shot shot) {
        TraceHeader h = trace.header();
        TraceBuilder excerpt = new TraceBuilder();
        // The first pose stands in for the snapshots' origin, and that pose is about to go.
        excerpt.header(new TraceHeader(
                h.game(),
                h.map(),
                h.zUp(),
                h.leftHanded(),
                h.unitsPerMeter(),
                h.maxRewindMs(),
                h.interpolationMs(),
                h.snapshotMs(),
                trace.cadence().originMs(),
                h.rule()));
        trace.obstacles().forEach(excerpt::obstacle);
        trace.tracks().forEach(track -> excerpt.actor(track.actor()));
        trace.blast(shot).forEach(excerpt::shot);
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
        return excerpt.build();
    }

    private static Span span(Trace trace, Shot shot, double timeMs) {
        double fromMs = timeMs;
        for (Rule rule : Rule.values()) {
            Moment moment = Objects.requireNonNullElse(trace.review(shot, rule).moment(), Moment.at(timeMs));
            fromMs = Math.min(
                    fromMs, Math.max(moment.fromMs(), timeMs - trace.header().maxRewindMs() - MARGIN_MS));
        }
        return new Span(fromMs - MARGIN_MS, timeMs + MARGIN_MS);
    }
}
