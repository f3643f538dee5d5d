package dev.rewound.trace.jsonl;

import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Actor;
import dev.rewound.trace.Shot;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.TraceHeader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One trace put together from the lines of one or more sources. It belongs to the thread that reads them. */
public final class JsonlTrace {
    private record Part(Shot shot, SourceLine place) {}

    private record Mention(
            SourceLine place, String field, @Nullable String shot) {}

    private final TraceBuilder builder = new TraceBuilder();
    private final Map<Key, Object> header = new EnumMap<>(Key.class);
    private final Map<String, Actor> actors = new HashMap<>();
    private final Map<String, Mention> undeclared = new LinkedHashMap<>();
    private final Map<String, Part> incomplete = new LinkedHashMap<>();
    private final List<JsonlSource> sources = new ArrayList<>();

    /** Reads a whole trace from one stream. */
    public static Trace read(String name, InputStream in) throws IOException {
        JsonlTrace trace = new JsonlTrace();
        trace.source(name).read(in);
        return trace.finish();
    }

    /** Adds a source, which messages will call by this name. */
    public JsonlSource source(String name) {
        JsonlSource source = new JsonlSource(name, this);
        sources.add(source);
        return source;
    }

    /** The trace of sources that have ended. */
    public Trace finish() throws TraceFormatException {
        List<String> faults = looseEnds();
        if (!faults.isEmpty()) {
            throw new TraceFormatException(faults.get(0));
        }
        return builder.build(cutLines());
    }

    /** The trace of sources that may still grow. What a later line could mend is only a warning. */
    public Trace soFar() throws TraceFormatException {
        if (sources.stream().anyMatch(JsonlSource::beganWithoutHeader)) {
            return finish();
        }
        List<String> warnings = looseEnds();
        warnings.addAll(cutLines());
        return builder.build(warnings);
    }

    /** About how much memory it takes. */
    public long storedBytes() {
        return builder.storedBytes();
    }

    private List<String> cutLines() {
        return sources.stream().flatMap(source -> source.cutLine().stream()).toList();
    }

    private List<String> looseEnds() {
        List<String> faults = new ArrayList<>();
        sources.forEach(source -> source.missingHeader().ifPresent(faults::add));
        incomplete.values().stream()
                .findFirst()
                .ifPresent(part -> faults.add(part.place().says("shot." + missing(part.shot()) + " is missing")));
        undeclared.entrySet().stream()
                .filter(mention -> needsActors(mention.getValue().shot()))
                .findFirst()
                .ifPresent(mention -> faults.add(mention.getValue()
                        .place()
                        .says(mention.getValue().field() + " is " + Values.quoted(mention.getKey())
                                + ", an unknown actor: no actor record has that id")));
        return faults;
    }

    private static Key missing(Shot shot) {
        if (shot.shooter() == null) {
            return Key.SHOOTER;
        }
        return shot.start() == null ? Key.START : shot.end() == null ? Key.END : Key.RECEIVED_MS;
    }

    private boolean needsActors(@Nullable String shotId) {
        Shot shot = shotId == null ? null : builder.findShot(shotId);
        return shot == null || !shot.hasScene();
    }

    void add(Entry entry, SourceLine place) throws TraceFormatException {
        if (entry instanceof Entry.OfPose pose) {
            mention(pose.actor(), place, "pose.actor", null);
            builder.pose(pose.actor(), pose.sample());
        } else if (entry instanceof Entry.OfShot shot) {
            add(shot.shot(), place);
        } else if (entry instanceof Entry.OfActor actor) {
            add(actor.actor(), place);
        } else if (entry instanceof Entry.OfObstacle obstacle) {
            builder.obstacle(obstacle.obstacle());
        } else if (entry instanceof Entry.OfKill kill) {
            builder.event(kill.kill());
        } else if (entry instanceof Entry.OfHeader fields) {
            add(fields.fields(), place);
        }
    }

    private void add(Actor actor, SourceLine place) throws TraceFormatException {
        Actor earlier = actors.putIfAbsent(actor.id(), actor);
        if (earlier == null) {
            builder.actor(actor);
            undeclared.remove(actor.id());
        } else if (!earlier.hitboxes().equals(actor.hitboxes()) || earlier.cover() != actor.cover()) {
            throw place.fault("actor.id " + Values.quoted(actor.id())
                    + " was already declared with other hitboxes; hitboxes that change belong in its poses");
        }
    }

    private void add(Shot record, SourceLine place) throws TraceFormatException {
        Part part = incomplete.isEmpty() ? null : incomplete.remove(record.id());
        Shot earlier = part != null ? part.shot() : builder.findShot(record.id());
        Key clash = earlier == null ? null : ShotMerge.clash(earlier, record);
        if (clash != null) {
            throw place.fault("shot.id " + Values.quoted(record.id()) + " was already used with a different " + clash
                    + "; every shot and pellet needs an id of its own");
        }
        Shot shot = earlier == null ? record : ShotMerge.merge(earlier, record);
        if (!shot.complete()) {
            incomplete.put(shot.id(), new Part(shot, place));
            return;
        }
        builder.shot(shot);
        if (!shot.hasScene()) {
            mention(shot.shooter(), place, "shot.shooter", shot.id());
            mention(actorOf(shot.claimed()), place, "shot.claimed.actor", shot.id());
            mention(actorOf(shot.recorded()), place, "shot.verdict.actor", shot.id());
        }
    }

    private static @Nullable String actorOf(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.actor();
    }

    private void mention(@Nullable String actor, SourceLine place, String field, @Nullable String shot) {
        if (actor != null && !actors.containsKey(actor)) {
            Mention earlier = undeclared.get(actor);
            if (earlier == null || (shot == null && earlier.shot() != null)) {
                undeclared.put(actor, new Mention(place, field, shot));
            }
        }
    }

    private void add(Map<Key, Object> fields, SourceLine place) throws TraceFormatException {
        for (Map.Entry<Key, Object> field : fields.entrySet()) {
            Object earlier = header.putIfAbsent(field.getKey(), field.getValue());
            if (earlier != null && field.getKey() != Key.GAME && !earlier.equals(field.getValue())) {
                throw place.fault("header." + field.getKey() + " is " + field.getValue()
                        + ", but an earlier header has " + earlier);
            }
        }
        TraceHeader defaults = TraceHeader.DEFAULT;
        builder.header(new TraceHeader(
                (String) header.get(Key.GAME),
                (String) header.get(Key.RW_MAP),
                "Z".equals(header.get(Key.UP)),
                (Boolean) header.getOrDefault(Key.LEFT_HANDED, defaults.leftHanded()),
                (Double) header.getOrDefault(Key.UNITS_PER_METER, defaults.unitsPerMeter()),
                (Double) header.getOrDefault(Key.MAX_REWIND_MS, defaults.maxRewindMs()),
                (Double) header.get(Key.INTERPOLATION_MS),
                (Double) header.getOrDefault(Key.SNAPSHOT_MS, defaults.snapshotMs()),
                (Double) header.get(Key.SNAPSHOT_ORIGIN_MS),
                (Rule) header.get(Key.RW_RULE)));
    }
}
