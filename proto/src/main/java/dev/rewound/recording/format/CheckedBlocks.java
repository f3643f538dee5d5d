package dev.rewound.recording.format;

import com.google.common.primitives.Longs;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * How format 2 holds a trace's bytes: in blocks of 256, each followed by a checksum. Only the last block may be shorter.
 * A checksum covers its block's number too, so a block that is lost, repeated or moved is found like any other damage.
 */
public final class CheckedBlocks {
    public static final int DATA_BYTES = 256;
    static final int CHECKSUM_BYTES = Integer.BYTES;
    static final int STORED_BYTES = DATA_BYTES + CHECKSUM_BYTES;

    private CheckedBlocks() {}

    /** Where in its file the block of this number begins. */
    public static long fileOffset(long block) {
        return RecordingFile.PREAMBLE.size() + block * STORED_BYTES;
    }

    /** The data as it is stored, given the number of its first block. */
    public static byte[] encode(long firstBlock, ByteString data) {
        byte[] plain = data.toByteArray();
        int blocks = (plain.length + DATA_BYTES - 1) / DATA_BYTES;
        ByteBuffer stored = ByteBuffer.allocate(plain.length + blocks * CHECKSUM_BYTES);
        for (int i = 0; i < blocks; i++) {
            int from = i * DATA_BYTES;
            int length = Math.min(DATA_BYTES, plain.length - from);
            stored.put(plain, from, length).putInt(checksum(firstBlock + i, plain, from, length));
        }
        return stored.array();
    }

    /** Whether these stored bytes, checksum included, are the block of that number. */
    static boolean sound(long block, byte[] stored, int from, int storedLength) {
        int length = storedLength - CHECKSUM_BYTES;
        return length > 0 && ByteBuffer.wrap(stored).getInt(from + length) == checksum(block, stored, from, length);
    }

    private static int checksum(long block, byte[] data, int from, int length) {
        CRC32C crc = new CRC32C();
        crc.update(Longs.toByteArray(block));
        crc.update(data, from, length);
        return (int) crc.getValue();
    }
}
