package dev.rewound.trace.jsonl;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.mesh.MeshFiles;
import dev.rewound.trace.store.PackedBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the lines of one or more sources into matches. It belongs to the thread that reads them. */
public final class JsonlTrace {
    /** Past this much memory, lines are no longer kept as they were written, so that a large trace still opens. */
    private static final long MOST_BYTES_WITH_LINES = Runtime.getRuntime().maxMemory() / 8;

    private final TextKept kept;
    private final PackedBuffer storage = new PackedBuffer();
    private final byte[] readBuffer = new byte[JsonlSource.MOST_LINE_BYTES + "\r\n".length()];
    private final List<JsonlSource> sources = new ArrayList<>();
    private final List<TraceBuilder> builders = new ArrayList<>();
    private Map<List<Part>, MatchAssembler> assemblers = new LinkedHashMap<>();
    private final Set<String> misspellings = new HashSet<>();
    private long generation;

    public JsonlTrace(TextKept kept) {
        this.kept = kept;
    }

    /** Adds a source, which messages will call by this name. An optional one is ignored for as long as it has no record. */
    public JsonlSource source(String name, MeshFiles meshes, boolean optional) {
        JsonlSource source = new JsonlSource(name, meshes, optional, this);
        sources.add(source);
        return source;
    }

    /** The matches of sources that have ended. There are none if there are no sources. */
    public Playtest finish() throws TraceFormatException {
        for (JsonlSource source : sources()) {
            if (!source.hasHeader()) {
                throw new TraceFormatException(source.missingHeader());
            }
        }
        return assemble(MatchSorter.sort(parts()), List.of(), true);
    }

    /** The matches of sources that may still grow. What a later line could mend is only a warning. */
    public Playtest soFar() throws TraceFormatException {
        List<String> warnings = new ArrayList<>();
        for (JsonlSource source : sources()) {
            if (!source.hasHeader() && source.hasRecords()) {
                throw new TraceFormatException(source.missingHeader());
            } else if (!source.hasHeader()) {
                warnings.add(source.missingHeader());
            }
        }
        try {
            return assemble(MatchSorter.sort(parts()), warnings, false);
        } catch (TraceFormatException notYetApart) {
            // A run that has just begun may not conflict with the earlier ones yet.
            warnings.add(notYetApart.getMessage());
            return assemble(parts().stream().map(List::of).toList(), warnings, false);
        }
    }

    private List<JsonlSource> sources() {
        return sources.stream().filter(source -> !source.ignored()).toList();
    }

    private List<Part> parts() {
        return sources.stream()
                .filter(JsonlSource::hasHeader)
                .flatMap(source -> source.parts().stream())
                .toList();
    }

    /** Warnings that belong to no match go with the last. */
    private Playtest assemble(List<List<Part>> groups, List<String> general, boolean finished)
            throws TraceFormatException {
        Map<List<Part>, MatchAssembler> now = new LinkedHashMap<>();
        List<Trace> matches = new ArrayList<>();
        Set<JsonlSource> unused = new LinkedHashSet<>(sources());
        for (List<Part> group : groups) {
            Set<JsonlSource> own =
                    group.stream().map(part -> part.source).collect(Collectors.toCollection(LinkedHashSet::new));
            unused.removeAll(own);
            boolean last = matches.size() == groups.size() - 1;
            own.addAll(last ? unused : Set.of());
            List<String> warnings = Stream.concat(
                            own.stream().flatMap(source -> source.warnings().stream()),
                            last ? general.stream() : Stream.empty())
                    .toList();
            MatchAssembler assembler = assemblers.getOrDefault(group, new MatchAssembler(group));
            now.put(group, assembler);
            matches.add(assembler.trace(warnings, finished));
        }
        if (groups.isEmpty() && !general.isEmpty()) {
            TraceBuilder empty = new TraceBuilder();
            general.forEach(empty::warning);
            matches.add(empty.build());
        }
        generation += continues(groups) ? 0 : 1;
        assemblers = now;
        return new Playtest(matches, generation);
    }

    /** Whether each earlier match is still at its index, with all of its parts that have shots. */
    private boolean continues(List<List<Part>> groups) {
        int index = 0;
        for (List<Part> earlier : assemblers.keySet()) {
            List<Part> later = index < groups.size() ? groups.get(index++) : List.of();
            if (earlier.stream().anyMatch(part -> part.builder.hasShots() && !later.contains(part))) {
                return false;
            }
        }
        return true;
    }

    /** About how much memory it takes. */
    public long storedBytes() {
        return (long) storage.size() * Integer.BYTES
                + builders.stream().mapToLong(TraceBuilder::indexBytes).sum();
    }

    TextKept textKept() {
        return kept == TextKept.LINES && storedBytes() > MOST_BYTES_WITH_LINES ? TextKept.OWN_FIELDS : kept;
    }

    /** Every client's log has the same mistake, which is told once. */
    boolean isNewMisspelling(String clause) {
        return misspellings.add(clause);
    }

    byte[] readBuffer() {
        return readBuffer;
    }

    TraceBuilder newBuilder() {
        builders.add(new TraceBuilder(storage));
        return builders.get(builders.size() - 1);
    }
}
