package dev.rewound.replay;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.recording.format.RecordSplitter;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Records;
import dev.rewound.recording.format.Standings;
import dev.rewound.snapshot.MalformedSnapshotException;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.time.Ticks;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.Seat;
import dev.rewound.v1.TraceRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Summarises a finished recording from its two ends, and any other by reading it through. */
final class SummaryReader {
    private static final int LAST_RECORD_BYTES =
            Records.size(TraceRecord.newBuilder().setSummaryBytes(0).build());

    private SummaryReader() {}

    static RecordingSummary read(Path path) throws IOException {
        try (SeekableByteChannel file = Files.newByteChannel(path)) {
            InputStream in = Channels.newInputStream(file);
            RecordingFile.readPreamble(in);
            TraceRecord first = next(in);
            if (!first.hasHeader()) {
                throw RecordingFile.cutOffAtOnce();
            }
            long body = file.position();
            MatchSummary stated = stated(file, in, body);
            file.position(body);
            return row(path, first.getHeader(), stated == null ? tally(in) : stated, stated != null);
        } catch (DamagedTraceException e) {
            throw RecordingFile.cannotOpen(e.getMessage());
        }
    }

    private static @Nullable MatchSummary stated(SeekableByteChannel file, InputStream in, long body)
            throws IOException {
        long last = file.size() - LAST_RECORD_BYTES;
        file.position(last);
        int summaryBytes = next(in).getSummaryBytes();
        if (summaryBytes <= 0 || last - summaryBytes < body) {
            return null;
        }
        file.position(last - summaryBytes);
        TraceRecord record = next(in);
        return record.hasSummary() ? record.getSummary() : null;
    }

    /** The record at this place, or an empty one if there is none. */
    private static TraceRecord next(InputStream in) throws IOException {
        try {
            TraceRecord.Builder record = TraceRecord.newBuilder();
            record.mergeDelimitedFrom(in);
            return record.build();
        } catch (InvalidProtocolBufferException e) {
            return TraceRecord.getDefaultInstance();
        }
    }

    private static MatchSummary tally(InputStream in) throws IOException {
        Standings standings = new Standings();
        SnapshotDecoder decoder = new SnapshotDecoder();
        MatchSummary.Builder summary = MatchSummary.newBuilder();
        RecordSplitter splitter = new RecordSplitter(record -> {
            standings.apply(record);
            if (record.hasSnapshot()) {
                summary.setLastSnapshot(decoder.decode(record.getSnapshot()).number());
            }
        });
        try {
            for (ByteString block = RecordingFile.readBlock(in);
                    !block.isEmpty();
                    block = RecordingFile.readBlock(in)) {
                splitter.accept(block);
            }
        } catch (DamagedTraceException | MalformedSnapshotException e) {
            // The file opens as far as the damage, so that much is what the list describes.
        }
        return summary.addAllActors(standings.actors()).build();
    }

    private static RecordingSummary row(Path path, MatchHeader header, MatchSummary summary, boolean finished) {
        MatchRules rules = MatchRules.of(header);
        long playedMicros = Ticks.dueMicros(summary.getLastSnapshot()) - Ticks.LEAD_MICROS;
        return new RecordingSummary(
                path,
                Instant.ofEpochMilli(header.getEpochMs()),
                rules.map().label(),
                rules.rule().label(),
                Duration.ofMillis(Math.max(0, playedMicros / 1000)),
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
