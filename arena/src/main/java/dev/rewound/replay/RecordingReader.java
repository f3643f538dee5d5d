package dev.rewound.replay;

import com.google.protobuf.ByteString;
import dev.rewound.open.RecordingFormat;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.RecordingInput;
import dev.rewound.recording.format.Recordings;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Opens recordings as traces, and lists them. */
public final class RecordingReader {
    /** Lets {@link TraceFiles} open recordings. */
    public static final RecordingFormat FORMAT = new RecordingFormat() {
        @Override
        public String extension() {
            return Recordings.EXTENSION;
        }

        @Override
        public boolean hasMark(byte[] start) {
            return RecordingFile.hasMark(start);
        }

        @Override
        public Trace read(InputStream in) throws IOException {
            return RecordingReader.read(in, bytes -> {});
        }
    };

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
        RecordingInput input = new RecordingInput(in);
        MatchTrace match = new MatchTrace();
        for (ByteString data = input.read(); !data.isEmpty() && match.damage() == null; data = input.read()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("Reading was cancelled.");
            }
            match.decode(data);
            progress.accept(input.fileOffset());
        }
        String damage = input.damage();
        if (damage != null && match.damage() == null) {
            match.endAtDamage(damage);
        }
        if (!match.begun()) {
            throw RecordingFile.cannotOpen(match.damage());
        }
        match.endOfInput();
        return match.trace();
    }

    /** The match as far as a file's first bytes go. Empty if they begin none; {@link #read} says why. */
    public static Optional<Trace> beginning(Path path, int bytes) {
        try {
            ByteString data = RecordingInput.slice(path, 0, bytes);
            MatchTrace match = new MatchTrace();
            match.decode(data);
            return match.begun() ? Optional.of(match.trace()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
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
