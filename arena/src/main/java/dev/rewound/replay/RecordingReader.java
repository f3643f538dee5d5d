package dev.rewound.replay;

import com.google.protobuf.ByteString;
import dev.rewound.disk.FileTrouble;
import dev.rewound.open.RecordingFormat;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.RecordingInput;
import dev.rewound.recording.format.Recordings;
import dev.rewound.trace.Trace;
import dev.rewound.v1.MatchSummary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Opens recordings as traces, and lists them. */
public final class RecordingReader implements RecordingFormat {
    /** Lets {@link TraceFiles} open recordings. */
    public static final RecordingFormat FORMAT = new RecordingReader();

    private RecordingReader() {}

    @Override
    public String extension() {
        return Recordings.EXTENSION;
    }

    @Override
    public boolean hasMark(byte[] start) {
        return RecordingFile.hasMark(start);
    }

    /** Reads as much as there is: a file that is cut off or damaged opens with a warning. The stream is left open. */
    @Override
    public Trace read(InputStream in) throws IOException {
        MatchTrace match = decode(in, false);
        match.endOfInput();
        return match.trace();
    }

    private static MatchTrace decode(InputStream in, boolean headerOnly) throws IOException {
        RecordingInput input = new RecordingInput(in);
        MatchTrace match = new MatchTrace();
        ByteString data;
        do {
            data = input.read();
            match.decode(data);
        } while (!data.isEmpty() && match.damage() == null && !(headerOnly && match.begun()));
        String damage = input.damage();
        if (damage != null && match.damage() == null) {
            match.endAtDamage(damage);
        }
        if (!match.begun()) {
            throw RecordingFile.cannotOpen(match.damage());
        }
        return match;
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
                .map(RecordingReader::summarise)
                .sorted(Comparator.comparing(RecordingSummary::date)
                        .thenComparing(RecordingSummary::path)
                        .reversed())
                .toList();
    }

    /** A finished recording is summarised from its two ends, and any other by reading as much as would open. */
    private static RecordingSummary summarise(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            Optional<MatchSummary> stated = RecordingFile.summary(path);
            MatchTrace match = decode(in, stated.isPresent());
            return RecordingSummary.of(path, match.rules(), stated.orElseGet(match::summarySoFar), stated.isPresent());
        } catch (IOException e) {
            Instant date = Instant.ofEpochMilli(path.toFile().lastModified());
            String problem = e instanceof FileSystemException
                    ? RecordingFile.cannotOpen(FileTrouble.of(e)).getMessage()
                    : e.getMessage();
            return new RecordingSummary(path, date, "", "", Duration.ZERO, List.of(), false, problem);
        }
    }
}
