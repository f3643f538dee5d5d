package dev.rewound.open;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.TraceBuilder;
import dev.rewound.trace.jsonl.TextKept;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Files and folders that make one playtest. It belongs to one thread at a time, and an interrupt cancels it with an {@link
 * InterruptedIOException}. The message of any other IOException is a sentence for the user. No file is held open.
 */
public final class TraceFiles {
    /** The path that stands for standard input. */
    public static final Path STANDARD_INPUT = Path.of("-");

    private interface Reading<T> {
        T run() throws IOException;
    }

    private final List<Path> paths;
    private final InputStream standardInput;
    private final List<RecordingFormat> formats;
    private final long memoryBytes;
    private OpenFiles open;
    private volatile @Nullable Pipe pipe;
    private boolean following;
    private long restarts;

    public TraceFiles(List<Path> paths, RecordingFormat... formats) {
        this(paths, System.in, formats);
    }

    public TraceFiles(List<Path> paths, InputStream standardInput, RecordingFormat... formats) {
        this(paths, standardInput, List.of(formats), Runtime.getRuntime().maxMemory());
    }

    TraceFiles(List<Path> paths, InputStream standardInput, List<RecordingFormat> formats, long memoryBytes) {
        this.paths = paths;
        this.standardInput = standardInput;
        this.formats = formats;
        this.memoryBytes = memoryBytes;
        this.open = new OpenFiles(formats, TextKept.NONE);
    }

    /** The files that were named, and those in the named folders that may be traces. Each is there once. */
    public List<Path> files() throws IOException {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            for (Path file : isFolder(path) ? TraceFolder.files(path, formats) : List.of(path)) {
                files.putIfAbsent(Files.isRegularFile(file) ? file.toRealPath() : file, file);
            }
        }
        return List.copyOf(files.values());
    }

    private static boolean isFolder(Path path) {
        return !path.equals(STANDARD_INPUT) && Files.isDirectory(path);
    }

    /** Reads files that are finished. Progress goes from 0 to 1, and stays 0 for a pipe. */
    public Playtest readWhole(TextKept kept, DoubleConsumer progress) throws IOException {
        return guarded(() -> {
            load(kept, standardInput, progress);
            Playtest whole = playtest(true);
            // The indexes that join records are no longer needed, and are an eighth of a large trace.
            open = new OpenFiles(formats, kept);
            return whole;
        });
    }

    /** Reads files that a game may still be writing, with their text. A fault that a later line could mend is only a warning. */
    public Playtest read(DoubleConsumer progress) throws IOException {
        return guarded(() -> {
            Pipe piped = paths.contains(STANDARD_INPUT) ? new Pipe(standardInput) : null;
            pipe = piped;
            load(TextKept.LINES, requireNonNullElse(piped, standardInput), progress);
            following = true;
            return playtest(!canGrow());
        });
    }

    /** Whether {@link #poll} can ever bring more. */
    public boolean canGrow() {
        return following && (open.canGrow() || paths.stream().anyMatch(TraceFiles::isFolder));
    }

    /**
     * The playtest with whatever was written since the last call, or empty if nothing was. If a game has started a file
     * afresh, all are read again, and the playtest is of a new generation. After a failure it grows no more.
     */
    public Optional<Playtest> poll() throws IOException {
        return guarded(() -> {
            boolean afresh = open.anyStartedAfresh();
            if (afresh || open.anyOutgrown()) {
                if (pipe != null) {
                    throw new IOException(
                            "A file must be read again, which standard input cannot be, so they are no longer followed.");
                }
                restarts += afresh ? 1 : 0;
                load(TextKept.LINES, standardInput, share -> {});
                return Optional.of(playtest(false));
            }
            boolean grew = open.readOn(() -> meter(0, share -> {}));
            for (Path file : files()) {
                if (!file.equals(STANDARD_INPUT) && !open.has(file) && !paths.contains(file)) {
                    open.addFile(file, true, meter(0, share -> {}));
                    grew = true;
                }
            }
            return grew ? Optional.of(playtest(false)) : Optional.empty();
        });
    }

    /** Stops following standard input. Any thread may call it. */
    public void close() {
        Pipe piped = pipe;
        if (piped != null) {
            piped.stop();
        }
    }

    private <T> T guarded(Reading<T> reading) throws IOException {
        try {
            return reading.run();
        } catch (IOException e) {
            following = false;
            throw e;
        } catch (OutOfMemoryError e) {
            following = false;
            open = new OpenFiles(formats, TextKept.NONE);
            throw new ReadProgress.TooLarge(memoryBytes, 2 * memoryBytes);
        }
    }

    private void load(TextKept kept, InputStream piped, DoubleConsumer progress) throws IOException {
        open = new OpenFiles(formats, kept);
        List<Path> files = files();
        ReadProgress meter = meter(
                files.stream().allMatch(Files::isRegularFile)
                        ? files.stream()
                                .mapToLong(path -> path.toFile().length())
                                .sum()
                        : 0,
                progress);
        Set<Path> named = Set.copyOf(paths);
        for (Path file : files) {
            if (file.equals(STANDARD_INPUT)) {
                open.addStandardInput(piped, meter);
            } else {
                open.addFile(file, !named.contains(file), meter);
            }
        }
    }

    private ReadProgress meter(long totalBytes, DoubleConsumer progress) {
        return new ReadProgress(totalBytes, memoryBytes, () -> open.storedBytes(), progress);
    }

    private Playtest playtest(boolean finished) throws IOException {
        Playtest read = open.playtest(finished);
        List<Trace> matches = read.matches();
        if (matches.isEmpty()) {
            String none = "There is no trace in " + Joiner.on(" or ").join(paths)
                    + ": no .jsonl, .ndjson, .log or .txt file there has a header, and there is no recording.";
            if (finished) {
                throw new IOException(none);
            }
            TraceBuilder empty = new TraceBuilder();
            empty.warning(none);
            matches = List.of(empty.build());
        }
        return new Playtest(matches, (restarts << Integer.SIZE) + read.generation());
    }
}
