package dev.rewound.replay;

import com.google.protobuf.ByteString;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Recordings;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;

/** Opens recordings as traces, and lists them. */
public final class RecordingReader {
    private RecordingReader() {}

    /**
     * Reads as much as there is: a file that is cut off or damaged opens with a warning. Interrupting the thread
     * cancels it.
     *
     * @param progress told the bytes read so far
     * @throws IOException with a sentence for the user
     */
    public static Trace read(Path path, LongConsumer progress) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return read(in, progress);
        }
    }

    /** The same from a stream, which is left open. */
    public static Trace read(InputStream in, LongConsumer progress) throws IOException {
        RecordingFile.readPreamble(in);
        MatchTrace match = new MatchTrace();
        long bytes = RecordingFile.PREAMBLE.size();
        for (ByteString block = RecordingFile.readBlock(in);
                !block.isEmpty() && match.damage() == null;
                block = RecordingFile.readBlock(in)) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("Reading was cancelled.");
            }
            match.decode(block);
            bytes += block.size();
            progress.accept(bytes);
        }
        if (!match.begun()) {
            throw match.damage() == null ? RecordingFile.cutOffAtOnce() : RecordingFile.cannotOpen(match.damage());
        }
        match.endOfInput();
        return match.trace();
    }

    /** The recordings in a folder, newest first. A file that cannot be read is listed with its problem; a missing folder is empty. */
    public static List<RecordingSummary> list(Path folder) throws IOException {
        return Recordings.files(folder).stream()
                .map(RecordingSummary::of)
                .sorted(Comparator.comparing(RecordingSummary::date)
                        .thenComparing(RecordingSummary::path)
                        .reversed())
                .toList();
    }
}
