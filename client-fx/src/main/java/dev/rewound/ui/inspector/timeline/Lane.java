package dev.rewound.ui.inspector.timeline;

import dev.rewound.rewind.Outcome;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import dev.rewound.ui.inspector.table.ShotRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** One player's line of the timeline, with their shots in order of time. */
public record Lane(String actor, String name, List<ShotRow> shots, Map<Lane.Kind, Marks> marks) {
    /** In the order of drawing, so that what matters most lies on top. */
    public enum Kind {
        MISS,
        UNJUDGED,
        HIT,
        RESPAWN,
        DEATH,
        DISPUTED
    }

    /** A lane for each actor that is not cover, and for each shooter that is not an actor. */
    public static List<Lane> of(Trace trace, List<ShotRow> rows) {
        Map<String, List<ShotRow>> byActor = new LinkedHashMap<>();
        trace.tracks().stream()
                .filter(track -> !track.actor().cover())
                .forEach(track -> byActor.put(track.actor().id(), new ArrayList<>()));
        for (ShotRow row : rows) {
            if (!Double.isNaN(row.timeMs())) {
                byActor.computeIfAbsent(Objects.requireNonNullElse(row.shooterId(), ""), actor -> new ArrayList<>())
                        .add(row);
            }
        }
        return byActor.entrySet().stream()
                .map(entry -> of(trace, entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Lane of(Trace trace, String actor, List<ShotRow> shots) {
        Map<Kind, Marks> marks = new EnumMap<>(Kind.class);
        for (Kind kind : List.of(Kind.MISS, Kind.UNJUDGED, Kind.HIT, Kind.DISPUTED)) {
            marks.put(
                    kind,
                    new Marks(shots.stream().filter(row -> kind(row) == kind).mapToDouble(ShotRow::timeMs)));
        }
        PoseTrack track = trace.track(actor);
        if (track != null) {
            marks.put(Kind.DEATH, new Marks(DoubleStream.of(track.deathsMs())));
            marks.put(Kind.RESPAWN, new Marks(DoubleStream.of(track.respawnsMs())));
        }
        return new Lane(actor, trace.name(actor), shots, marks);
    }

    private static Kind kind(ShotRow row) {
        return row.disputed()
                ? Kind.DISPUTED
                : row.seen() == Outcome.UNJUDGED ? Kind.UNJUDGED : row.outcome() == Outcome.HIT ? Kind.HIT : Kind.MISS;
    }

    /** The shot that a click meant: of those within reach, the nearest disputed one, else the nearest. */
    public Optional<ShotRow> shotNear(double timeMs, double reachMs) {
        return shots.stream()
                .filter(row -> Math.abs(row.timeMs() - timeMs) <= reachMs)
                .min(Comparator.comparing((ShotRow row) -> !row.disputed())
                        .thenComparingDouble(row -> Math.abs(row.timeMs() - timeMs)));
    }

    public boolean has(Kind kind) {
        Marks ofKind = marks.get(kind);
        return ofKind != null && !ofKind.isEmpty();
    }
}
