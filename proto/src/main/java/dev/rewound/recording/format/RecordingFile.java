package dev.rewound.recording.format;

import com.google.common.primitives.Ints;
import com.google.protobuf.ByteString;
import dev.rewound.disk.AtomicFile;
import dev.rewound.v1.MatchSummary;
import dev.rewound.v1.TraceRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@code .rewound} file: a mark, the format's version, then a trace's records. See docs/recordings.md. */
public final class RecordingFile {
    private static final int VERSION = 2;
    private static final ByteString MARK = ByteString.copyFromUtf8("REWOUND\0");

    public static final ByteString PREAMBLE = MARK.concat(ByteString.copyFrom(Ints.toByteArray(VERSION)));

    private RecordingFile() {}

    /** Whether a stream that starts with these 8 or more bytes is a recording, if perhaps with one of them damaged. */
    public static boolean hasMark(byte[] start) {
        return start.length >= MARK.size() && wrongBytesOfMark(start).length <= 1;
    }

    private static int[] wrongBytesOfMark(byte[] start) {
        return IntStream.range(0, MARK.size())
                .filter(i -> start[i] != MARK.byteAt(i))
                .toArray();
    }

    /** Reads the mark and the version, and refuses what this version of Rewound cannot read. */
    static int readVersion(InputStream in) throws IOException {
        byte[] preamble = in.readNBytes(PREAMBLE.size());
        if (preamble.length < PREAMBLE.size() && PREAMBLE.startsWith(ByteString.copyFrom(preamble))) {
            throw cannotOpen(null);
        }
        if (preamble.length < PREAMBLE.size() || !hasMark(preamble)) {
            throw new IOException("This is not a Rewound recording.");
        }
        int[] wrong = wrongBytesOfMark(preamble);
        if (wrong.length > 0) {
            throw cannotOpen("the file is damaged at byte " + wrong[0]);
        }
        int version = Ints.fromBytes(preamble[8], preamble[9], preamble[10], preamble[11]);
        if (version < 1 || version > VERSION) {
            throw new IOException("This recording is in format version " + Integer.toUnsignedString(version)
                    + ", and this Rewound reads versions 1 to " + VERSION
                    + ". It needs a newer Rewound, or is damaged between bytes 8 and 12.");
        }
        return version;
    }

    /** The error for a recording without a readable header, given the cause as a clause if it is known. */
    public static IOException cannotOpen(@Nullable String cause) {
        return new IOException("This recording cannot be opened: "
                + (cause == null ? "it is cut off or damaged before its match begins" : cause) + ".");
    }

    /** How a finished match ended, read from the file's last bytes. */
    public static Optional<MatchSummary> summary(Path path) throws IOException {
        // As a constant, this would load protobuf's messages for every file whose mark is checked.
        int lastRecordBytes =
                Records.size(TraceRecord.newBuilder().setSummaryBytes(0).build());
        int bytes = Records.first(RecordingInput.slice(path, -lastRecordBytes, lastRecordBytes))
                .getSummaryBytes();
        if (bytes <= 0 || bytes > RecordSplitter.LONGEST_RECORD) {
            return Optional.empty();
        }
        TraceRecord record = Records.first(RecordingInput.slice(path, -lastRecordBytes - bytes, bytes));
        return record.hasSummary() ? Optional.of(record.getSummary()) : Optional.empty();
    }

    /** The whole file for these records. */
    public static ByteString bytes(ByteString records) {
        return PREAMBLE.concat(ByteString.copyFrom(CheckedBlocks.encode(0, records)));
    }

    /** Replaces any earlier file, which a failure leaves as it was. */
    public static void write(Path path, ByteString records) throws IOException {
        AtomicFile.ownerOnly(path).replace(bytes(records)::writeTo);
    }
}
