package dev.rewound.open;

import com.google.common.primitives.Chars;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Recordings;
import dev.rewound.replay.RecordingReader;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.JsonlSource;
import dev.rewound.trace.jsonl.JsonlTrace;
import dev.rewound.trace.jsonl.TraceFormatException;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Files that make one trace together. It belongs to one thread at a time, and an interrupt cancels it with an {@link
 * InterruptedIOException}. The message of any other IOException is a sentence for the user. No file is held open.
 */
public final class TraceFiles {
    /** The path that stands for standard input. */
    public static final Path STANDARD_INPUT = Path.of("-");

    private static final int PEEK_BYTES = 8;

    private final List<Path> paths;
    private final InputStream standardInput;
    private final long memoryBytes;
    private final List<GrowingFile> growing = new ArrayList<>();
    private JsonlTrace lines = new JsonlTrace();

    public TraceFiles(List<Path> paths) {
        this(paths, System.in);
    }

    public TraceFiles(List<Path> paths, InputStream standardInput) {
        this(paths, standardInput, Runtime.getRuntime().maxMemory());
    }

    TraceFiles(List<Path> paths, InputStream standardInput, long memoryBytes) {
        this.paths = paths.stream().distinct().toList();
        this.standardInput = standardInput;
        this.memoryBytes = memoryBytes;
    }

    /** Reads files that are finished. Progress goes from 0 to 1, and stays 0 for a pipe. */
    public Trace readWhole(DoubleConsumer progress) throws IOException {
        return load(progress, true);
    }

    /** Reads files that a game may still be writing. A fault that a later line could mend is only a warning. */
    public Trace read(DoubleConsumer progress) throws IOException {
        return load(progress, false);
    }

    /** Whether {@link #poll} can ever bring more. */
    public boolean canGrow() {
        return !growing.isEmpty();
    }

    /** The trace with whatever was written since the last call, or empty if nothing was. After a failure it grows no more. */
    public Optional<Trace> poll() throws IOException {
        try {
            boolean grew = false;
            for (GrowingFile file : growing) {
                grew |= file.readOn(new ReadProgress(0, memoryBytes, lines::storedBytes, share -> {}));
            }
            return grew ? Optional.of(lines.soFar()) : Optional.empty();
        } catch (IOException e) {
            growing.clear();
            throw e;
        } catch (OutOfMemoryError e) {
            throw outOfMemory();
        }
    }

    private Trace load(DoubleConsumer progress, boolean whole) throws IOException {
        long totalBytes = paths.stream().allMatch(Files::isRegularFile)
                ? paths.stream().mapToLong(path -> path.toFile().length()).sum()
                : 0;
        ReadProgress meter = new ReadProgress(totalBytes, memoryBytes, () -> lines.storedBytes(), progress);
        try {
            for (Path path : paths) {
                Trace recording = load(path, meter);
                if (recording != null) {
                    return recording;
                }
            }
            return whole || growing.isEmpty() ? lines.finish() : lines.soFar();
        } catch (OutOfMemoryError e) {
            throw outOfMemory();
        }
    }

    private IOException outOfMemory() {
        growing.clear();
        lines = new JsonlTrace();
        return new ReadProgress.TooLarge(memoryBytes, 2 * memoryBytes);
    }

    /** Returns a recording's trace; JSON Lines are added to the rest. */
    private @Nullable Trace load(Path path, ReadProgress meter) throws IOException {
        boolean piped = path.equals(STANDARD_INPUT);
        String name = piped ? "Standard input" : path.toString();
        long before = meter.bytes();
        try (PushbackInputStream raw = new PushbackInputStream(
                meter.watch(piped ? standardInput : new FileInputStream(path.toFile())), PEEK_BYTES)) {
            boolean compressed = isGzip(peek(raw));
            try (PushbackInputStream in =
                    compressed ? new PushbackInputStream(new GZIPInputStream(raw, 1 << 16), PEEK_BYTES) : raw) {
                if (RecordingFile.hasMark(peek(in)) || name.endsWith(Recordings.EXTENSION)) {
                    if (paths.size() > 1) {
                        throw new IOException("A recording is a whole match, so it cannot be merged with other files.");
                    }
                    return RecordingReader.read(in, bytes -> {});
                }
                JsonlSource source = lines.source(name);
                source.read(in);
                if (!piped && !compressed && Files.isRegularFile(path)) {
                    growing.add(new GrowingFile(path, source, meter.bytes() - before));
                }
                return null;
            }
        } catch (TraceFormatException | InterruptedIOException | ReadProgress.TooLarge e) {
            throw e;
        } catch (FileNotFoundException e) {
            throw new IOException(
                    Files.notExists(path) ? "There is no file " + name + "." : "Cannot open " + e.getMessage() + ".",
                    e);
        } catch (EOFException e) {
            throw new IOException(name + " is cut off before its first record.", e);
        } catch (ZipException e) {
            throw new IOException(name + " is a damaged gzip file: " + e.getMessage() + ".", e);
        } catch (IOException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        }
    }

    private static byte[] peek(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(PEEK_BYTES);
        in.unread(start);
        return start;
    }

    private static boolean isGzip(byte[] start) {
        return start.length >= 2 && Chars.fromBytes(start[1], start[0]) == GZIPInputStream.GZIP_MAGIC;
    }
}
