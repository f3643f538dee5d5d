package dev.rewound.open;

import static java.util.Objects.requireNonNull;

import dev.rewound.trace.jsonl.JsonlSource;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A JSON Lines file, and how much of it has been read. On its {@link TraceFiles}' thread. */
final class GrowingFile {
    private static final int TAIL_BYTES = 256;

    private final Path path;
    private final @Nullable JsonlSource source;
    private long readBytes;

    /** The last bytes read. A game that restarts can write past the old length before anyone looks. */
    private byte[] tail;

    /** The source is null for a file whose reading cannot be resumed, as in the middle of UTF-16. */
    GrowingFile(Path path, @Nullable JsonlSource source, long readBytes) throws IOException {
        this.path = path;
        this.source = source;
        this.readBytes = readBytes;
        this.tail = tail();
    }

    /** Whether it now holds something else than what was read. One that is gone may be about to be written again. */
    boolean startedAfresh() throws IOException {
        try {
            return !Arrays.equals(tail, tail());
        } catch (FileNotFoundException gone) {
            return false;
        }
    }

    boolean grew() {
        return path.toFile().length() > readBytes;
    }

    boolean canReadOn() {
        return source != null;
    }

    void readOn(ReadProgress meter) throws IOException {
        try (FileInputStream in = new FileInputStream(path.toFile())) {
            in.skipNBytes(readBytes);
            requireNonNull(source).read(meter.watch(in));
        }
        readBytes += meter.bytes();
        tail = tail();
    }

    /** Shorter than before if the file is. */
    private byte[] tail() throws IOException {
        try (FileInputStream in = new FileInputStream(path.toFile())) {
            int count = (int) Math.min(readBytes, TAIL_BYTES);
            in.getChannel().position(readBytes - count);
            return in.readNBytes(count);
        }
    }
}
