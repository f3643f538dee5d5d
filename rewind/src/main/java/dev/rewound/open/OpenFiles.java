package dev.rewound.open;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rewound.disk.TextFile;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.JsonlSource;
import dev.rewound.trace.jsonl.JsonlTrace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.jsonl.TraceFormatException;
import dev.rewound.trace.mesh.MeshFiles;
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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** What has been read of some files since they were last read from their start. On its {@link TraceFiles}' thread. */
final class OpenFiles {
    private static final int PEEK_BYTES = 8;

    private final List<RecordingFormat> formats;
    private final JsonlTrace lines;
    private final Function<Path, MeshFiles> meshes = MeshFiles.besideTraces();
    private final Set<Path> paths = new HashSet<>();
    private final List<Trace> recordings = new ArrayList<>();
    private final List<GrowingFile> growing = new ArrayList<>();

    /** Standard input, while it is followed. */
    private @Nullable Pipe pipe;

    private @Nullable JsonlSource piped;

    OpenFiles(List<RecordingFormat> formats, TextKept kept) {
        this.formats = formats;
        this.lines = new JsonlTrace(kept);
    }

    boolean has(Path path) {
        return paths.contains(path);
    }

    /** A file that was only found in a folder is left out if it turns out not to be a trace. */
    void addFile(Path path, boolean found, ReadProgress meter) throws IOException {
        paths.add(path);
        try (InputStream in = new FileInputStream(path.toFile())) {
            add(path.toString(), in, Files.isRegularFile(path) ? path : null, found, meter);
        } catch (FileNotFoundException e) {
            throw new IOException(
                    Files.notExists(path) ? "There is no file " + path + "." : "Cannot open " + e.getMessage() + ".",
                    e);
        }
    }

    /** A {@link Pipe} of plain text is read as far as it has come, and anything else to its end. */
    void addStandardInput(InputStream in, ReadProgress meter) throws IOException {
        add("Standard input", in, null, false, meter);
    }

    private void add(String name, InputStream stream, @Nullable Path file, boolean found, ReadProgress meter)
            throws IOException {
        long before = meter.bytes();
        try {
            PushbackInputStream raw = new PushbackInputStream(meter.watch(stream), PEEK_BYTES);
            boolean compressed = startsWith(peek(raw), 0x1F, 0x8B);
            PushbackInputStream in =
                    compressed ? new PushbackInputStream(new GZIPInputStream(raw, 1 << 16), PEEK_BYTES) : raw;
            byte[] start = peek(in);
            for (RecordingFormat format : formats) {
                if (format.hasMark(start) || name.endsWith(format.extension())) {
                    recordings.add(format.read(in).from(name, List.of(name)));
                    return;
                }
            }
            boolean wide = startsWith(start, 0xFF, 0xFE) || startsWith(start, 0xFE, 0xFF);
            JsonlSource source = lines.source(name, file == null ? MeshFiles.NONE : meshes.apply(file), found);
            if (stream instanceof Pipe followed && !compressed && !wide) {
                followed.allowWhatHasCome();
                pipe = followed;
                piped = source;
            }
            source.read(
                    wide
                            ? ReaderInputStream.builder()
                                    .setReader(TextFile.reader(in))
                                    .setCharset(UTF_8)
                                    .get()
                            : in);
            if (file != null && !compressed) {
                growing.add(new GrowingFile(file, wide ? null : source, meter.bytes() - before));
            }
        } catch (TraceFormatException | InterruptedIOException | ReadProgress.TooLarge e) {
            throw e;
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

    private static boolean startsWith(byte[] start, int first, int second) {
        return start.length >= 2 && start[0] == (byte) first && start[1] == (byte) second;
    }

    boolean canGrow() {
        return !growing.isEmpty() || (pipe != null && !pipe.ended());
    }

    boolean anyStartedAfresh() throws IOException {
        for (GrowingFile file : growing) {
            if (file.startedAfresh()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a file has grown that can only be read again from its start. */
    boolean anyOutgrown() {
        return growing.stream().anyMatch(file -> !file.canReadOn() && file.grew());
    }

    /** Reads what has been written since, and returns whether there was any. */
    boolean readOn(Supplier<ReadProgress> meters) throws IOException {
        boolean grew = false;
        for (GrowingFile file : growing) {
            if (file.canReadOn() && file.grew()) {
                file.readOn(meters.get());
                grew = true;
            }
        }
        if (pipe != null && pipe.hasMore()) {
            pipe.allowWhatHasCome();
            requireNonNull(piped).read(meters.get().watch(pipe));
            grew = true;
        }
        return grew;
    }

    /** The recordings, and then the matches of the other files. There may be none. */
    Playtest playtest(boolean finished) throws TraceFormatException {
        Playtest read = finished ? lines.finish() : lines.soFar();
        return new Playtest(
                Stream.concat(recordings.stream(), read.matches().stream()).toList(),
                read.generation() + recordings.size());
    }

    long storedBytes() {
        return lines.storedBytes();
    }
}
