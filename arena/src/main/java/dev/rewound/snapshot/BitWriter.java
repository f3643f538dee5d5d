package dev.rewound.snapshot;

import com.google.protobuf.ByteString;
import java.util.Arrays;

/** Writes bits and exponential Golomb codes, most significant bit first. */
final class BitWriter {
    private byte[] bytes = new byte[64];
    private int size;
    private long pending;
    private int pendingBits;

    boolean flag(boolean value) {
        bits(value ? 1 : 0, 1);
        return value;
    }

    /** A value below 2^48. */
    void unsigned(long value, int order) {
        long shifted = value + (1L << order);
        int length = Long.SIZE - Long.numberOfLeadingZeros(shifted);
        bits(0, length - 1 - order);
        bits(shifted, length);
    }

    void signed(int value, int order) {
        unsigned(Integer.toUnsignedLong(value << 1 ^ value >> 31), order);
    }

    private void bits(long value, int count) {
        pending = pending << count | value;
        pendingBits += count;
        while (pendingBits >= Byte.SIZE) {
            if (size == bytes.length) {
                bytes = Arrays.copyOf(bytes, size * 2);
            }
            pendingBits -= Byte.SIZE;
            bytes[size++] = (byte) (pending >>> pendingBits);
        }
    }

    /** Pads to a whole byte, and leaves the writer empty. */
    ByteString finish() {
        bits(0, -pendingBits & 7);
        ByteString written = ByteString.copyFrom(bytes, 0, size);
        size = 0;
        return written;
    }
}
