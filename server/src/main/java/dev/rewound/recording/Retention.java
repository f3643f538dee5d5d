package dev.rewound.recording;

import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * When a server deletes its old recordings. One that has been renamed or bookmarked is never deleted, and does not count.
 *
 * @param maxAge since a match ended, or null for no limit
 * @param maxBytes of disk that all recordings take together, or 0 for no limit
 */
public record Retention(@Nullable Duration maxAge, long maxBytes) {
    public static final Retention FOREVER = new Retention(null, 0);

    /** What the inspector adds to a trace's name for the file of its bookmarks. */
    private static final String BOOKMARKS = ".bookmarks.json";

    /** An unfinished file that has not grown for this long was left by a server that died. */
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private record Kept(Path path, Instant modified, long bytes) {}

    /** A file that cannot be deleted does not keep the others, and its failure is thrown at the end. */
    void apply(Path folder, Set<Path> beingWritten, Instant now) throws IOException {
        List<IOException> failures = new ArrayList<>();
        long total = 0;
        for (Kept file : newestFirst(folder)) {
            total += file.bytes();
            boolean tooOld =
                    maxAge != null && Duration.between(file.modified(), now).compareTo(maxAge) > 0;
            if ((tooOld || (maxBytes > 0 && total > maxBytes))
                    && !beingWritten.contains(file.path())
                    && !mayBeInProgress(file, now)) {
                try {
                    Files.deleteIfExists(file.path());
                } catch (IOException e) {
                    failures.add(e);
                }
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    /** Another server may share the folder. Its files are told by their ends, since a lock is lost when any reader closes. */
    private static boolean mayBeInProgress(Kept file, Instant now) {
        if (Duration.between(file.modified(), now).compareTo(ABANDONED_AFTER) >= 0) {
            return false;
        }
        try {
            return RecordingFile.summary(file.path()).isEmpty();
        } catch (IOException justMadeOrOfANewerFormat) {
            return true;
        }
    }

    private static long diskBytes(long size, long blockBytes) {
        return Math.max(1, (size + blockBytes - 1) / blockBytes) * blockBytes;
    }

    private static List<Kept> newestFirst(Path folder) throws IOException {
        List<Kept> files = new ArrayList<>();
        List<Path> paths = Recordings.files(folder);
        long blockBytes = paths.isEmpty() ? 1 : Files.getFileStore(folder).getBlockSize();
        for (Path path : paths) {
            if (Recordings.namedByServer(path) && !Files.exists(Path.of(path + BOOKMARKS))) {
                try {
                    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
                    files.add(new Kept(path, file.lastModifiedTime().toInstant(), diskBytes(file.size(), blockBytes)));
                } catch (NoSuchFileException e) {
                    // Somebody else has just deleted it.
                }
            }
        }
        files.sort(Comparator.comparing(Kept::modified).reversed());
        return files;
    }
}
