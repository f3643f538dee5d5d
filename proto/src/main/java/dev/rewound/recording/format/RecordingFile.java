package dev.rewound.recording.format;

import com.google.common.primitives.Ints;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** A {@code .rewound} file: a mark, the format's version, then a trace's records. See docs/recordings.md. */
public final class RecordingFile {
    static final int VERSION = 1;

    private static final ByteString MARK = ByteString.copyFromUtf8("REWOUND\0");
    private static final int BLOCK_BYTES = 64 << 10;

    public static final ByteString PREAMBLE = MARK.concat(ByteString.copyFrom(Ints.toByteArray(VERSION)));

    private RecordingFile() {}

    /** The same for the first 8 or more bytes of a stream. */
    public static boolean hasMark(byte[] start) {
        return ByteString.copyFrom(start).startsWith(MARK);
    }

    /** Reads the mark and the version, and refuses what this version of Rewound cannot read. */
    public static void readPreamble(InputStream in) throws IOException {
        ByteString preamble = ByteString.copyFrom(in.readNBytes(PREAMBLE.size()));
        if (!preamble.equals(PREAMBLE) && PREAMBLE.startsWith(preamble)) {
            throw cutOffAtOnce();
        }
        if (!preamble.startsWith(MARK) || preamble.size() < PREAMBLE.size()) {
            throw new IOException("This is not a Rewound recording.");
        }
        int version = Ints.fromByteArray(preamble.substring(MARK.size()).toByteArray());
        if (version != VERSION) {
            throw new IOException("This recording is in format version " + Integer.toUnsignedString(version)
                    + ", and this Rewound reads version " + VERSION + ". Open it with a newer Rewound.");
        }
    }

    public static IOException cutOffAtOnce() {
        return cannotOpen("it is cut off or damaged before its match begins");
    }

    public static IOException cannotOpen(@Nullable String cause) {
        return new IOException("This recording cannot be opened: " + cause + ".");
    }

    /** Empty at the end. */
    public static ByteString readBlock(InputStream in) throws IOException {
        return UnsafeByteOperations.unsafeWrap(in.readNBytes(BLOCK_BYTES));
    }

    /** Writes beside the target and then moves, so that a failure leaves an earlier file as it was. */
    public static void write(Path path, ByteString records) throws IOException {
        Path target = path.toAbsolutePath();
        Path partial = Files.createTempFile(target.resolveSibling(""), "saving", ".part");
        try {
            try (OutputStream out = Files.newOutputStream(partial)) {
                out.write(PREAMBLE.concat(records).toByteArray());
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
