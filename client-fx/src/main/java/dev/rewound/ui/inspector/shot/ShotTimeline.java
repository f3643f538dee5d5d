package dev.rewound.ui.inspector.shot;

import dev.rewound.rewind.Moment;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Sweep;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.record.Span;
import dev.rewound.trace.record.Timing;
import dev.rewound.ui.inspector.format.Readouts;
import dev.rewound.ui.inspector.timeline.TimeWindow;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A shot's times, and the rewinds at which it would hit.
 *
 * @param offsetsMs from its arrival, for the events that the trace can tell
 * @param estimated those that are worked out from the ping or the diagnosis
 */
public record ShotTimeline(
        Map<ShotTimeline.Event, Double> offsetsMs,
        Set<ShotTimeline.Event> estimated,
        Sweep sweep,
        List<Span> hitSpans) {
    public enum Event {
        SEEN("Seen", false),
        REWOUND("Rewound to", false),
        FIRED("Fired", true),
        ARRIVED("Arrived", false),
        CONFIRMED("Confirmed", true);

        final String title;
        public final boolean atShooter;

        Event(String title, boolean atShooter) {
            this.title = title;
            this.atShooter = atShooter;
        }
    }

    static @Nullable ShotTimeline of(ShotStudy study) {
        Timing timing = study.review().shot().timing();
        Sweep sweep = study.sweep();
        Double receivedMs = timing.receivedMs();
        if (sweep == null || receivedMs == null) {
            return null;
        }
        Map<Event, Double> offsets = new EnumMap<>(Map.of(Event.ARRIVED, 0.0));
        Set<Event> estimated = EnumSet.of(Event.CONFIRMED);
        Double rewindMs = study.review().rewindMs();
        if (rewindMs != null) {
            offsets.put(Event.SEEN, -rewindMs);
        }
        Moment server = study.serverMoment();
        if (server != null) {
            offsets.put(Event.REWOUND, server.timeMs() - receivedMs);
        }
        if (timing.pingMs() != null) {
            offsets.put(Event.FIRED, -timing.pingMs() / 2);
            offsets.put(Event.CONFIRMED, timing.pingMs() / 2);
        }
        if (timing.firedMs() != null) {
            offsets.put(Event.FIRED, timing.firedMs() - receivedMs);
        } else {
            estimated.add(Event.FIRED);
        }
        if (timing.view() == null) {
            estimated.add(Event.SEEN);
        }
        if (study.estimated()) {
            estimated.add(Event.REWOUND);
        }
        return new ShotTimeline(offsets, estimated, sweep, sweep.hitSpans());
    }

    /** Where the slider rests: at the server's rewind, or the shooter's where that is not known. */
    public double usualRewindMs() {
        double offsetMs = offsetsMs.getOrDefault(Event.REWOUND, offsetsMs.getOrDefault(Event.SEEN, 0.0));
        return Math.max(0, Math.min(sweep.limitMs(), -offsetMs));
    }

    /** All of the sweep, and the way back to the shooter. A wild time is drawn at the edge and labelled truly. */
    public TimeWindow window() {
        return TimeWindow.between(
                -sweep.limitMs(),
                Math.max(20, Math.min(sweep.limitMs(), offsetsMs.getOrDefault(Event.CONFIRMED, 0.0))));
    }

    /** Empty for an event that is not known, or that shares the label of another. */
    public String label(Event event) {
        Double seenMs = offsetsMs.get(Event.SEEN);
        Double rewoundMs = offsetsMs.get(Event.REWOUND);
        boolean same = seenMs != null
                && rewoundMs != null
                && estimated.contains(Event.SEEN) == estimated.contains(Event.REWOUND)
                && Math.round(seenMs) == Math.round(rewoundMs);
        if (!offsetsMs.containsKey(event) || (same && event == Event.REWOUND)) {
            return "";
        }
        String title = same && event == Event.SEEN ? "Seen and rewound" : event.title;
        return event == Event.ARRIVED
                ? title
                : title
                        + (estimated.contains(event) ? " ≈ " : " ")
                        + Readouts.offset(offsetsMs.getOrDefault(event, 0.0));
    }

    public String hitText() {
        if (hitSpans.isEmpty()) {
            return "No rewind up to " + Words.ms(sweep.limitMs()) + " would hit";
        }
        String first = hitSpans.stream()
                .limit(2)
                .map(span -> Math.round(span.fromMs()) + "–" + Math.round(span.toMs()))
                .collect(Collectors.joining(", "));
        return "Would hit at " + first + (hitSpans.size() > 2 ? ", …" : "") + " ms";
    }
}
