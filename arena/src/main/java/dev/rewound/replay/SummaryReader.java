package dev.rewound.replay;

import com.google.protobuf.ByteString;
import dev.rewound.disk.FileTrouble;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.recording.format.RecordSplitter;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.RecordingInput;
import dev.rewound.recording.format.Standings;
import dev.rewound.snapshot.MalformedSnapshotException;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TraceRecord;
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
import org.jspecify.annotations.Nullable;

/** Summarises a finished recording from its two ends, and any other by reading it through. */
final class SummaryReader {
    private final Standings standings = new Standings();
    private final RecordSplitter splitter = new RecordSplitter(this::apply);
    private @Nullable MatchRules rules;
    private @Nullable SnapshotDecoder decoder;
    private long lastSnapshot;

    private SummaryReader() {}

    /** A file that cannot be read is given with its problem. */
    static RecordingSummary read(Path path) {
        try {
            return new SummaryReader().summarise(path);
        } catch (IOException e) {
            Instant date = Instant.ofEpochMilli(path.toFile().lastModified());
            String problem = e instanceof FileSystemException
                    ? RecordingFile.cannotOpen(FileTrouble.of(e)).getMessage()
                    : e.getMessage();
            return new RecordingSummary(path, date, "", "", Duration.ZERO, List.of(), false, problem);
        }
    }

    private RecordingSummary summarise(Path path) throws IOException {
        Optional<MatchSummary> stated = RecordingFile.summary(path);
        String damage = readRecords(path, stated.isPresent());
        if (rules == null) {
            throw RecordingFile.cannotOpen(damage);
        }
        MatchSummary tallied = MatchSummary.newBuilder()
                .addAllActors(standings.actors())
                .setLastSnapshot(lastSnapshot)
                .build();
        return row(path, rules, stated.orElse(tallied), stated.isPresent());
    }

    /** A file opens as far as its damage, so that much is what the list describes. Returns the damage, if any. */
    private @Nullable String readRecords(Path path, boolean headerOnly) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            RecordingInput input = new RecordingInput(in);
            ByteString data;
            do {
                data = input.read();
                splitter.accept(data);
            } while (!data.isEmpty() && !(headerOnly && rules != null));
            return input.damage();
        } catch (DamagedTraceException | MalformedSnapshotException e) {
            return e.getMessage();
        }
    }

    private void apply(TraceRecord record) {
        if (decoder == null) {
            if (!record.hasHeader()) {
                throw new DamagedTraceException("it has no header");
            }
            rules = MatchRules.of(record.getHeader());
            decoder = rules.newDecoder();
        } else if (record.hasSnapshot()) {
            lastSnapshot = decoder.decode(record.getSnapshot()).number();
        } else {
            standings.apply(record);
        }
    }

    private static RecordingSummary row(Path path, MatchRules rules, MatchSummary summary, boolean finished) {
        long playedMs = Math.round(summary.getLastSnapshot() * rules.intervalMs())
                - rules.game().getLeadMicros() / 1000;
        return new RecordingSummary(
                path,
                Instant.ofEpochMilli(rules.header().getEpochMs()),
                rules.game().getMap(),
                rules.rule().label(),
                Duration.ofMillis(Math.max(0, playedMs)),
                summary.getActorsList().stream()
                        .filter(seat -> !seat.getSpectator())
                        .sorted(Comparator.comparingInt(Seat::getKills)
                                .reversed()
                                .thenComparingInt(Seat::getDeaths))
                        .toList(),
                finished,
                null);
    }
}
