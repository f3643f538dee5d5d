package dev.rewound.datagram;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.util.Arrays;

/**
 * Packs an ordered message as the bytes in which it differs from the one before it. Each is repeated for a round trip,
 * and a game's inputs are much alike, so this halves what the repeats cost.
 */
final class MessageDiff {
    private static final int GROUP = Byte.SIZE;

    private MessageDiff() {}

    /** The message as a difference, or whole if that is no longer. */
    static ByteString pack(byte[] message, byte[] previous) {
        byte[] base = Arrays.copyOf(previous, message.length);
        int diffBytes = (message.length + GROUP - 1) / GROUP;
        for (int i = 0; i < message.length; i++) {
            diffBytes += message[i] == base[i] ? 0 : 1;
        }
        boolean whole = message.length <= diffBytes;
        int header = message.length << 1 | (whole ? 1 : 0);
        int at = CodedOutputStream.computeUInt32SizeNoTag(header);
        byte[] packed = new byte[at + (whole ? message.length : diffBytes)];
        Varints.put(packed, 0, header);
        if (whole) {
            System.arraycopy(message, 0, packed, at, message.length);
            return UnsafeByteOperations.unsafeWrap(packed);
        }
        int maskAt = 0;
        for (int i = 0; i < message.length; i++) {
            maskAt = i % GROUP == 0 ? at++ : maskAt;
            if (message[i] != base[i]) {
                packed[maskAt] |= (byte) (1 << i % GROUP);
                packed[at++] = message[i];
            }
        }
        return UnsafeByteOperations.unsafeWrap(packed);
    }

    /** Reads past one packed message, and fails if it is malformed. */
    static void skip(CodedInputStream in) throws IOException {
        int header = in.readRawVarint32();
        int length = header >>> 1;
        if ((header & 1) == 1) {
            in.skipRawBytes(length);
            return;
        }
        for (int left = length; left > 0; left -= GROUP) {
            int mask = Byte.toUnsignedInt(in.readRawByte());
            if (left < GROUP && mask >> left != 0) {
                throw new IOException("a difference reaches past the end of its message");
            }
            in.skipRawBytes(Integer.bitCount(mask));
        }
    }

    /** Unpacks a message that {@link #skip} has passed. */
    static byte[] unpack(ByteString packed, byte[] previous) {
        try {
            CodedInputStream in = packed.newCodedInput();
            int header = in.readRawVarint32();
            if ((header & 1) == 1) {
                return in.readRawBytes(header >>> 1);
            }
            byte[] message = Arrays.copyOf(previous, header >>> 1);
            for (int group = 0; group < message.length; group += GROUP) {
                for (int mask = Byte.toUnsignedInt(in.readRawByte()); mask != 0; mask &= mask - 1) {
                    message[group + Integer.numberOfTrailingZeros(mask)] = in.readRawByte();
                }
            }
            return message;
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
