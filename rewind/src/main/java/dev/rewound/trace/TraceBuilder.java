package dev.rewound.trace;

import dev.rewound.geometry.Solid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects a trace's records, in any order. It belongs to the one thread that feeds it. {@link #build} is cheap and may
 * be called after every batch; each result is immutable and can be handed to any thread.
 */
public final class TraceBuilder {
    private static final int INDEX_ENTRY_BYTES = 16;

    private final PackedBuffer tape = new PackedBuffer();
    private final PackedSamples samples = new PackedSamples(tape);
    private final ShotStore shots = new ShotStore(tape);
    private final Map<String, Actor> actors = new LinkedHashMap<>();
    private final Map<String, PoseIndex> poses = new HashMap<>();
    private final List<Solid> obstacles = new ArrayList<>();
    private final List<TraceEvent> events = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private TraceHeader header = TraceHeader.DEFAULT;
    private long indexEntries;
    private double firstShotMs = Double.POSITIVE_INFINITY;
    private double lastShotMs = Double.NEGATIVE_INFINITY;

    public void header(TraceHeader header) {
        this.header = header;
    }

    public void obstacle(Solid obstacle) {
        obstacles.add(obstacle);
    }

    /** Adds an actor, or replaces the one of that id and keeps its poses. */
    public void actor(Actor actor) {
        actors.put(actor.id(), actor);
    }

    /** The poses of an actor that has not been added wait for it. */
    public void pose(String actor, Sample sample) {
        PoseIndex index = posesOf(actor);
        int position = tape.size();
        indexEntries++;
        index.add(sample.timeMs(), position, samples.write(sample));
        if (sample.hitboxes() != null) {
            index.reach = Math.max(index.reach, PoseTrack.reach(sample.hitboxes()));
        }
    }

    private PoseIndex posesOf(String actor) {
        return poses.computeIfAbsent(actor, id -> new PoseIndex());
    }

    /** Adds a {@linkplain Shot#complete complete} shot, or replaces the one of that id in its place. */
    public void shot(Shot shot) {
        if (!shot.complete()) {
            throw new IllegalArgumentException("Shot " + shot.id() + " is incomplete");
        }
        shots.put(shot);
        indexEntries++;
        Double timeMs = shot.timeMs();
        if (timeMs != null) {
            firstShotMs = Math.min(firstShotMs, timeMs);
            lastShotMs = Math.max(lastShotMs, timeMs);
        }
    }

    public @Nullable Shot findShot(String id) {
        return shots.find(id);
    }

    public void event(TraceEvent event) {
        events.add(event);
    }

    /** A sentence for the user about something that was read in spite of a fault. */
    public void warning(String sentence) {
        warnings.add(sentence);
    }

    /** About how much memory the poses and shots take. */
    public long storedBytes() {
        return (long) tape.size() * Integer.BYTES + indexEntries * INDEX_ENTRY_BYTES;
    }

    public Trace build() {
        return build(List.of());
    }

    /** Builds with warnings that hold only for now. */
    public Trace build(List<String> passingWarnings) {
        PackedBuffer.Written written = tape.written();
        List<PoseTrack> tracks = actors.values().stream()
                .map(actor -> new PoseTrack(actor, posesOf(actor.id()).frozen(), written))
                .toList();
        events.sort(Comparator.comparingDouble(TraceEvent::timeMs));
        return new Trace(
                header,
                List.copyOf(obstacles),
                tracks,
                shots.frozen(),
                shots.revisions(),
                new Span(firstShotMs, lastShotMs),
                List.copyOf(events),
                Stream.concat(warnings.stream(), passingWarnings.stream()).toList());
    }
}
