package dev.rewound.trace;

import dev.rewound.geometry.Solid;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.Sample;
import dev.rewound.trace.record.Shot;
import dev.rewound.trace.store.PackedBuffer;
import dev.rewound.trace.store.RecordTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects a trace's records, in any order. It belongs to the one thread that feeds it. {@link #build} is cheap and may
 * be called after every batch; each result is immutable and can be handed to any thread.
 */
public final class TraceBuilder {
    private static final int POSE_INDEX_BYTES = 16;
    private static final int SHOT_INDEX_BYTES = RecordTable.ROW_BYTES + 24;

    /** A record of a shot that cannot be joined to the others with its id. The message says why, and starts with a verb. */
    public static final class IdClash extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        public final String id;
        public final int part;
        public final int line;

        private IdClash(String id, String cause, int part, int line) {
            super(cause);
            this.id = id;
            this.part = part;
            this.line = line;
        }
    }

    private final PackedBuffer buffer;
    private final PackedSamples samples;
    private final ShotStore shots;
    private final Map<String, Actor> actors = new LinkedHashMap<>();
    private final Map<String, PoseIndex> poses = new HashMap<>();
    private final List<Solid> obstacles = new ArrayList<>();
    private final Map<Solid, RecordText> obstacleTexts = new HashMap<>();
    private final List<TraceEvent> events = new ArrayList<>();
    private final List<String> otherRecords = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private TraceHeader header = TraceHeader.DEFAULT;
    private long poseCount;

    public TraceBuilder() {
        this(new PackedBuffer());
    }

    /** Builders that share a buffer, and so a thread, can be {@linkplain #joined joined} without copying their records. */
    public TraceBuilder(PackedBuffer buffer) {
        this(buffer, new ShotStore(buffer));
    }

    private TraceBuilder(PackedBuffer buffer, ShotStore shots) {
        this.buffer = buffer;
        this.samples = new PackedSamples(buffer);
        this.shots = shots;
    }

    public void header(TraceHeader header) {
        this.header = header;
    }

    public void obstacle(Solid obstacle) {
        obstacle(obstacle, RecordText.NONE);
    }

    public void obstacle(Solid obstacle, RecordText text) {
        obstacles.add(obstacle);
        if (!text.isEmpty()) {
            obstacleTexts.put(obstacle, text);
        }
    }

    /** Adds an actor, or replaces the one of that id and keeps its poses. */
    public void actor(Actor actor) {
        actors.put(actor.id(), actor);
    }

    /** The poses of an actor that has not been added are kept, and left out of traces until it is. */
    public void pose(String actor, Sample sample) {
        samples.add(sample, poses.computeIfAbsent(actor, id -> new PoseIndex()));
        poseCount++;
    }

    /** Adds a shot, or a further record of one with the same id and shooter. Throws {@link IdClash}. */
    public void shot(Shot shot) {
        shot(shot, 0);
    }

    /** The same, with the line that an {@link IdClash} is to name. */
    public void shot(Shot shot, int line) {
        String clash = shots.add(shot, line);
        if (clash != null) {
            throw new IdClash(shot.id(), clash, 0, line);
        }
    }

    /** The first record with an id. */
    public @Nullable Shot findShot(String id) {
        return shots.find(id);
    }

    public void event(TraceEvent event) {
        events.add(event);
    }

    /** A line of a kind that only the game knows. */
    public void otherRecord(String json) {
        otherRecords.add(json);
    }

    /** A sentence for the user about something that was read in spite of a fault. */
    public void warning(String sentence) {
        warnings.add(sentence);
    }

    public boolean hasPoses() {
        return poseCount > 0;
    }

    public boolean hasShots() {
        return shots.records().size() > 0;
    }

    public boolean hasServerShots() {
        return shots.anyReachedServer();
    }

    /** Whether any shot is in both. They must share a buffer. */
    public boolean sharesShotsWith(TraceBuilder other) {
        return shots.shares(other.shots);
    }

    /** Whether they cannot be of one match: both have an actor's poses at the same time, or the same server's field of a shot. */
    public boolean conflictsWith(TraceBuilder other) {
        for (Map.Entry<String, PoseIndex> mine : poses.entrySet()) {
            PoseIndex theirs = other.poses.get(mine.getKey());
            if (theirs != null && mine.getValue().overlaps(theirs)) {
                return true;
            }
        }
        return shots.conflictsWith(other.shots);
    }

    /**
     * A builder with the poses, shots, events and other records of parts that share a buffer. Add no poses or shots to it. An
     * {@link IdClash} names the part by its index.
     */
    public static TraceBuilder joined(List<TraceBuilder> parts) {
        List<TraceBuilder> withShots =
                parts.stream().filter(TraceBuilder::hasShots).toList();
        PackedBuffer buffer = parts.get(0).buffer;
        TraceBuilder all =
                new TraceBuilder(buffer, withShots.size() == 1 ? withShots.get(0).shots : joinedShots(parts));
        Set<String> copied = new HashSet<>();
        for (TraceBuilder part : parts) {
            all.events.addAll(part.events);
            all.otherRecords.addAll(part.otherRecords);
            part.poses.forEach((actor, more) -> all.poses.merge(actor, more, (earlier, later) -> {
                PoseIndex both = earlier;
                if (copied.add(actor)) {
                    both = new PoseIndex();
                    both.addAll(earlier);
                }
                both.addAll(later);
                return both;
            }));
        }
        return all;
    }

    /** Takes the records in the order in which they were read, so that shots keep their indexes as the parts grow. */
    private static ShotStore joinedShots(List<TraceBuilder> parts) {
        long[] order = new long
                [parts.stream().mapToInt(part -> part.shots.records().size()).sum()];
        for (int part = 0, count = 0; part < parts.size(); part++) {
            RecordTable records = parts.get(part).shots.records();
            for (int record = 0; record < records.size(); record++) {
                order[count++] = (long) records.place(record) << 32 | part;
            }
        }
        Arrays.sort(order);
        ShotStore all = new ShotStore(parts.get(0).buffer);
        int[] taken = new int[parts.size()];
        for (long entry : order) {
            int part = (int) entry;
            int record = taken[part]++;
            ShotStore from = parts.get(part).shots;
            String clash = all.add(from, record);
            if (clash != null) {
                throw new IdClash(
                        from.idOfRecord(record), clash, part, from.records().line(record));
            }
        }
        return all;
    }

    /** About how much memory it takes, apart from its buffer. */
    public long indexBytes() {
        return poseCount * POSE_INDEX_BYTES + (long) shots.records().size() * SHOT_INDEX_BYTES;
    }

    public Trace build() {
        PackedBuffer.Written written = buffer.written();
        List<PoseTrack> tracks = actors.values().stream()
                .map(actor -> new PoseTrack(
                        actor, poses.getOrDefault(actor.id(), new PoseIndex()).frozen(), written))
                .toList();
        events.sort(Comparator.comparingDouble(TraceEvent::timeMs));
        return new Trace(
                "",
                List.of(),
                header,
                List.copyOf(obstacles),
                Map.copyOf(obstacleTexts),
                tracks,
                shots.frozen(),
                List.copyOf(events),
                List.copyOf(otherRecords),
                List.copyOf(warnings));
    }
}
