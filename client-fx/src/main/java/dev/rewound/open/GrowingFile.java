package dev.rewound.open;

import dev.rewound.trace.jsonl.JsonlSource;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;

/** A JSON Lines file, and how much of it has been read. On its {@link TraceFiles}' thread. */
final class GrowingFile {
    private static final int TAIL_BYTES = 256;

    private final Path path;
    private final JsonlSource source;
    private long readBytes;

    /** The last bytes read. A game that restarts can write past the old length before anyone looks. */
    private byte[] tail;

    GrowingFile(Path path, JsonlSource source, long readBytes) throws IOException {
        this.path = path;
        this.source = source;
        this.readBytes = readBytes;
        this.tail = tail();
    }

    /** Reads what is new, and returns whether there was any. */
    boolean readOn(ReadProgress meter) throws IOException {
        long size = path.toFile().length();
        if (size == readBytes) {
            return false;
        }
        if (size < readBytes || !Arrays.equals(tail, tail())) {
            throw new IOException(path + " was removed or started afresh, so it is no longer followed.");
        }
        try (FileInputStream in = new FileInputStream(path.toFile())) {
            in.skipNBytes(readBytes);
            source.read(meter.watch(in));
        }
        readBytes += meter.bytes();
        tail = tail();
        return true;
    }

    private byte[] tail() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            byte[] bytes = new byte[(int) Math.min(readBytes, TAIL_BYTES)];
            file.seek(readBytes - bytes.length);
            file.readFully(bytes);
            return bytes;
        }
    }
}
