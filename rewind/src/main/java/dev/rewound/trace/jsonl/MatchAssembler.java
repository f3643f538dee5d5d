package dev.rewound.trace.jsonl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.rewound.geometry.Mesh;
import dev.rewound.geometry.Solid;
import dev.rewound.rewind.Contact;
import dev.rewound.rewind.Rule;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.TraceHeader;
import dev.rewound.trace.jsonl.Part.Located;
import dev.rewound.trace.jsonl.Part.Mention;
import dev.rewound.trace.mesh.MeshBuilder;
import dev.rewound.trace.mesh.MeshException;
import dev.rewound.trace.record.Actor;
import dev.rewound.trace.record.RecordText;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the parts of one match together into its trace. */
final class MatchAssembler {
    private static final String SET_MATCH = "; if these are different matches, set \"match\" in their headers";

    private final List<Part> parts;

    /** Meshes in the trace's space, kept while the parts grow. */
    private final IdentityHashMap<Entry.OfObstacle, Solid> meshes = new IdentityHashMap<>();

    private TraceHeader header = TraceHeader.DEFAULT;
    private @Nullable Trace trace;
    private List<String> traceWarnings = List.of();
    private long traceRecords;

    MatchAssembler(List<Part> parts) {
        this.parts = parts;
    }

    /** An unknown actor is only a warning where the parts may still grow. Returns the same trace if nothing has changed. */
    Trace trace(List<String> warnings, boolean finished) throws TraceFormatException {
        long records = parts.stream().mapToLong(Part::records).sum();
        if (trace == null || finished || records != traceRecords || !warnings.equals(traceWarnings)) {
            trace = build(warnings, finished);
            traceRecords = records;
            traceWarnings = warnings;
        }
        return trace;
    }

    private Trace build(List<String> warnings, boolean finished) throws TraceFormatException {
        TraceBuilder all;
        try {
            all = TraceBuilder.joined(parts.stream().map(part -> part.builder).toList());
        } catch (TraceBuilder.IdClash clash) {
            throw parts.get(clash.part).fault(clash, SET_MATCH);
        }
        header = header();
        all.header(header);
        Map<String, Located<Actor>> actors = new LinkedHashMap<>();
        for (Part part : parts) {
            for (Located<Actor> actor : part.actors.values()) {
                Part.declare(actors, actor);
            }
        }
        actors.values().forEach(actor -> all.actor(actor.record()));
        addObstacles(all);
        warnings.forEach(all::warning);
        Trace built = all.build();
        Optional<String> unknown = unknownActor(built, part -> !part.actors.isEmpty() || !part.posed.isEmpty());
        if (unknown.isPresent() && finished) {
            throw new TraceFormatException(unknown.get());
        }
        // A client's log that calls an actor something else does not stop the server's from being judged.
        unknown = unknown.or(() -> unknownActor(built, part -> true));
        unknown.ifPresent(all::warning);
        return (unknown.isPresent() ? all.build() : built)
                .from(
                        name(),
                        parts.stream()
                                .map(part -> part.source.name())
                                .distinct()
                                .toList());
    }

    private String name() {
        Part first = parts.get(0);
        List<Part> runs = first.source.parts();
        return requireNonNullElse(
                header.match(), first.source.name() + (runs.size() == 1 ? "" : ", run " + (runs.indexOf(first) + 1)));
    }

    private TraceHeader header() throws TraceFormatException {
        Map<Key, Object> fields = new EnumMap<>(Key.class);
        RecordText text = RecordText.NONE;
        for (Part part : parts) {
            text = text.plus(part.header().text());
            for (Map.Entry<Key, Object> field : part.header().record().entrySet()) {
                Object earlier = fields.putIfAbsent(field.getKey(), field.getValue());
                if (earlier != null && field.getKey() != Key.GAME && !earlier.equals(field.getValue())) {
                    throw part.header()
                            .place()
                            .fault("header." + field.getKey() + " is " + field.getValue()
                                    + ", but an earlier header has " + earlier
                                    + (part.match() == null ? SET_MATCH : ""));
                }
            }
        }
        TraceHeader defaults = TraceHeader.DEFAULT;
        return new TraceHeader(
                (String) fields.get(Key.GAME),
                (String) fields.get(Key.RW_MAP),
                "Z".equals(fields.get(Key.UP)),
                (Boolean) fields.getOrDefault(Key.LEFT_HANDED, defaults.leftHanded()),
                (Double) fields.getOrDefault(Key.UNITS_PER_METER, defaults.unitsPerMeter()),
                (Double) fields.getOrDefault(Key.MAX_REWIND_MS, defaults.maxRewindMs()),
                (Double) fields.get(Key.INTERPOLATION_MS),
                (Double) fields.getOrDefault(Key.SNAPSHOT_MS, defaults.snapshotMs()),
                (Double) fields.get(Key.SNAPSHOT_ORIGIN_MS),
                fields.containsKey(Key.RW_RULE),
                (Rule) fields.get(Key.RW_RULE),
                (String) fields.get(Key.MATCH),
                (Contact) fields.getOrDefault(Key.TEAMMATES, defaults.teammates()),
                text);
    }

    private void addObstacles(TraceBuilder all) throws TraceFormatException {
        long triangles = 0;
        for (Part part : parts) {
            for (Located<Entry.OfObstacle> located : part.obstacles) {
                Entry.OfObstacle obstacle = located.record();
                Solid solid =
                        obstacle.shape() != null ? new Solid(obstacle.name(), obstacle.shape()) : mesh(part, located);
                triangles += solid.shape() instanceof Mesh mesh ? mesh.triangleCount() : 0;
                if (triangles > MeshBuilder.MOST_TRIANGLES) {
                    throw located.place().fault("with this mesh the level " + MeshBuilder.TOO_MANY);
                }
                all.obstacle(solid, located.text());
            }
        }
    }

    private Solid mesh(Part part, Located<Entry.OfObstacle> located) throws TraceFormatException {
        Entry.OfObstacle obstacle = located.record();
        Solid solid = meshes.get(obstacle);
        if (solid == null) {
            MeshRecord mesh = requireNonNull(obstacle.mesh());
            String file = requireNonNullElse(mesh.file(), "");
            try {
                solid = new Solid(
                        obstacle.name(),
                        mesh.placed(
                                mesh.inline() != null
                                        ? mesh.inline()
                                        : part.source.meshes().read(file, header)));
            } catch (MeshException e) {
                throw located.place()
                        .fault("obstacle.mesh.file \"" + Ascii.truncate(file, 200, "...") + "\" " + e.getMessage());
            }
            meshes.put(obstacle, solid);
        }
        return solid;
    }

    /** An actor needs a record if it has poses, or if a shot that is judged among declared actors names it. */
    private Optional<String> unknownActor(Trace built, Predicate<Part> checked) {
        Map<String, Mention> inShots = new HashMap<>();
        for (Part part : parts.stream().filter(checked).toList()) {
            for (Map.Entry<String, Mention> posed : part.posed.entrySet()) {
                if (built.track(posed.getKey()) == null) {
                    return Optional.of(unknown(posed.getKey(), posed.getValue()));
                }
            }
            part.inShots.forEach(inShots::putIfAbsent);
        }
        inShots.keySet().removeIf(actor -> built.tracks().isEmpty() || built.track(actor) != null);
        return inShots.isEmpty()
                ? Optional.empty()
                : built.shots().stream()
                        .filter(shot -> shot.timed() && shot.judged() && !shot.hasScene())
                        .flatMap(shot -> Stream.concat(
                                Stream.of(shot.shooter()),
                                Stream.of(shot.claimed(), shot.recorded())
                                        .filter(Objects::nonNull)
                                        .map(Verdict::actor)))
                        .filter(inShots::containsKey)
                        .findFirst()
                        .map(actor -> unknown(actor, requireNonNull(inShots.get(actor))));
    }

    private static String unknown(String actor, Mention mention) {
        return mention.place()
                .says(mention.field() + " is " + Values.quoted(actor)
                        + ", an unknown actor: no actor record has that id");
    }
}
