package dev.rewound.open;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rewound.disk.AtomicFile;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The bookmarks that were set or removed in the inspector. They are kept in a file beside each trace, since the trace itself
 * belongs to the game. They override any that the trace holds, as an export does. Immutable.
 */
public final class Bookmarks {
    public static final Bookmarks NONE = new Bookmarks(Map.of());

    private static final String SUFFIX = ".bookmarks.json";
    private static final int MOST_BYTES = 16 << 20;

    /**
     * Where a match is written.
     *
     * @param file null if it came from no file
     * @param run counts the matches of that file from 0
     */
    public record Origin(@Nullable Path file, int run) {
        public static Origin of(List<Trace> matches, int index) {
            String source = source(matches.get(index));
            long run = matches.subList(0, index).stream()
                    .filter(other -> source(other).equals(source))
                    .count();
            return new Origin(
                    source.isEmpty() || !Files.isRegularFile(Path.of(source)) ? null : Path.of(source), (int) run);
        }

        private static String source(Trace match) {
            return match.sources().isEmpty() ? "" : match.sources().get(0);
        }
    }

    /** A shot. Its time is part of it because a game that starts its file afresh gives the same ids to other shots. */
    public record ShotKey(
            Origin origin,
            @Nullable String shooter,
            String id,
            @Nullable Double timeMs) {
        public static ShotKey of(Origin origin, Shot shot) {
            return new ShotKey(origin, shot.shooter(), shot.id(), shot.timeMs());
        }
    }

    /** An element of the file. With no note it removes a bookmark that the trace holds. */
    record StoredBookmark(
            int run,
            @Nullable String shooter,
            @Nullable String id,
            @Nullable Double timeMs,
            @Nullable String note) {}

    private final Map<ShotKey, Optional<String>> notes;

    private Bookmarks(Map<ShotKey, Optional<String>> notes) {
        this.notes = notes;
    }

    /** Those beside the files of some matches. A failure's message is a sentence for the user. */
    public static Bookmarks beside(List<Trace> matches) throws IOException {
        Map<ShotKey, Optional<String>> notes = new LinkedHashMap<>();
        for (int i = 0; i < matches.size(); i++) {
            Origin origin = Origin.of(matches, i);
            if (origin.file() != null && origin.run() == 0) {
                notes.putAll(read(origin.file()));
            }
        }
        return new Bookmarks(notes);
    }

    /** Adds these to the file beside a trace, in place of any on the same shots. A file that cannot be read is left as it is. */
    public void storeBeside(Path trace) throws IOException {
        Map<ShotKey, Optional<String>> all = read(trace);
        notes.forEach((key, note) -> all.put(
                new ShotKey(new Origin(trace, key.origin().run()), key.shooter(), key.id(), key.timeMs()), note));
        List<StoredBookmark> stored = new ArrayList<>();
        all.forEach((key, note) -> stored.add(
                new StoredBookmark(key.origin().run(), key.shooter(), key.id(), key.timeMs(), note.orElse(null))));
        if (!stored.isEmpty()) {
            AtomicFile.of(fileBeside(trace))
                    .replace(out ->
                            new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(out, stored));
        }
    }

    public static void deleteBeside(Path trace) throws IOException {
        Files.deleteIfExists(fileBeside(trace));
    }

    private static Path fileBeside(Path trace) {
        return Path.of(trace + SUFFIX);
    }

    private static Map<ShotKey, Optional<String>> read(Path trace) throws IOException {
        Map<ShotKey, Optional<String>> notes = new LinkedHashMap<>();
        Path file = fileBeside(trace);
        if (!Files.isRegularFile(file)) {
            return notes;
        }
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException(file + " is larger than 16 MiB, the most for bookmarks.");
        }
        try {
            for (StoredBookmark stored : new ObjectMapper()
                    .readerFor(StoredBookmark.class)
                    .<StoredBookmark>readValues(file.toFile())
                    .readAll()) {
                if (stored != null && stored.id() != null) {
                    notes.put(
                            new ShotKey(
                                    new Origin(trace, stored.run()), stored.shooter(), stored.id(), stored.timeMs()),
                            Optional.ofNullable(stored.note()));
                }
            }
        } catch (JacksonException e) {
            throw new IOException(file + " is not a list of bookmarks. Mend it or delete it.", e);
        }
        return notes;
    }

    /** A null note removes the bookmark, and an empty one sets it. */
    public Bookmarks with(ShotKey key, @Nullable String note) {
        return plus(new Bookmarks(Map.of(key, Optional.ofNullable(note))));
    }

    public Bookmarks plus(Bookmarks later) {
        Map<ShotKey, Optional<String>> both = new LinkedHashMap<>(notes);
        both.putAll(later.notes);
        return new Bookmarks(both);
    }

    /** Null if the shot has no bookmark. */
    public @Nullable String note(ShotKey key, @Nullable String inTrace) {
        return notes.getOrDefault(key, Optional.ofNullable(inTrace)).orElse(null);
    }

    /** For each match by its index, what gives its shots their bookmarks. */
    public IntFunction<UnaryOperator<Shot>> marking(List<Trace> matches) {
        return index -> marking(Origin.of(matches, index));
    }

    public UnaryOperator<Shot> marking(Origin origin) {
        return shot -> shot.withBookmark(note(ShotKey.of(origin, shot), shot.bookmark()));
    }
}
