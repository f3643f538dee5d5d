package dev.rewound.open;

import dev.rewound.trace.jsonl.JsonlSource;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;

/** A JSON Lines file, and how much of it has been read. On its {@link TraceFiles}' thread. */
final class GrowingFile {
    private final Path path;
    private final JsonlSource source;
    private long readBytes;

    GrowingFile(Path path, JsonlSource source, long readBytes) {
        this.path = path;
        this.source = source;
        this.readBytes = readBytes;
    }

    /** Reads what is new, and returns whether there was any. */
    boolean readOn(Meter meter) throws IOException {
        long size = path.toFile().length();
        if (size == readBytes) {
            return false;
        }
        if (size < readBytes) {
            throw new IOException(path + " was removed or started afresh, so it is no longer followed.");
        }
        try (FileInputStream in = new FileInputStream(path.toFile())) {
            in.skipNBytes(readBytes);
            source.read(meter.watch(in));
            readBytes += meter.bytes();
            return true;
        }
    }
}
