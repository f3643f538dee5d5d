package dev.rewound.recording.format;

import static dev.rewound.recording.format.CheckedBlocks.CHECKSUM_BYTES;
import static dev.rewound.recording.format.CheckedBlocks.DATA_BYTES;
import static dev.rewound.recording.format.CheckedBlocks.STORED_BYTES;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the bytes of a recording's records, in either format, and stops at the first damage. For one thread. */
public final class RecordingInput {
    private static final int BLOCKS_PER_READ = 128;

    private final InputStream in;
    private final boolean checked;

    private long block;
    private @Nullable String damage;

    /** Reads the preamble, and throws a sentence for the user if the rest cannot be read. The stream is left open. */
    public RecordingInput(InputStream in) throws IOException {
        this.in = in;
        checked = RecordingFile.readVersion(in) > 1;
    }

    /**
     * Part of a file's records, without reading the rest. It is short if the file ends or is damaged there.
     *
     * @param offset from the first record's start or, if negative, back from the last one's end
     */
    public static ByteString slice(Path path, long offset, int length) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            RecordingInput input = new RecordingInput(in);
            long total = input.recordBytes(Files.size(path));
            long from = offset < 0 ? total + offset : offset;
            if (from < 0 || from >= total) {
                return ByteString.EMPTY;
            }
            input.block = from / DATA_BYTES;
            in.skipNBytes(input.block * input.storedBlockBytes());
            int lead = (int) (from % DATA_BYTES);
            int wanted = lead + (int) Math.min(length, total - from);
            ByteString data = input.read((wanted + DATA_BYTES - 1) / DATA_BYTES);
            return data.substring(Math.min(lead, data.size()), Math.min(wanted, data.size()));
        }
    }

    /** The next sound bytes, which are empty at the end or at the {@link #damage}. */
    public ByteString read() throws IOException {
        return damage == null ? read(BLOCKS_PER_READ) : ByteString.EMPTY;
    }

    /** Where the file is damaged, as a clause, once reading has come that far. */
    public @Nullable String damage() {
        return damage;
    }

    private ByteString read(int blocks) throws IOException {
        byte[] stored = in.readNBytes(blocks * storedBlockBytes());

        if (!checked) {
            return UnsafeByteOperations.unsafeWrap(stored);
        }
        ByteString.Output data = ByteString.newOutput(stored.length);
        for (int from = 0; from < stored.length; from += STORED_BYTES, block++) {
            int length = Math.min(STORED_BYTES, stored.length - from);
            if (!CheckedBlocks.sound(block, stored, from, length)) {
                long start = CheckedBlocks.fileOffset(block);
                damage = String.format(
                        Locale.ROOT,
                        "the file is %s between bytes %,d and %,d",
                        length < STORED_BYTES ? "cut off or damaged" : "damaged",
                        start,
                        start + length);
                break;
            }
            data.write(stored, from, length - CHECKSUM_BYTES);
        }
        return data.toByteString();
    }

    private int storedBlockBytes() {
        return checked ? STORED_BYTES : DATA_BYTES;
    }

    private long recordBytes(long fileBytes) {
        long stored = fileBytes - RecordingFile.PREAMBLE.size();
        return checked ? stored - (stored + STORED_BYTES - 1) / STORED_BYTES * CHECKSUM_BYTES : stored;
    }
}
