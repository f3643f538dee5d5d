package dev.rewound.snapshot;

import static dev.rewound.snapshot.SnapshotParts.require;

import com.google.protobuf.ByteString;

/** Reads what {@link BitWriter} wrote. */
final class BitReader {
    private static final int LONGEST = 48;

    private final byte[] bytes;
    private int nextByte;

    /** The next {@code held} bits, from the top. */
    private long window;

    private int held;

    BitReader(ByteString packed) {
        bytes = packed.toByteArray();
    }

    boolean flag() {
        return take(1) == 1;
    }

    long unsigned(int order) {
        fill();
        int zeros = Math.min(Long.numberOfLeadingZeros(window), held);
        require(order + zeros <= LONGEST, "a number is too large");
        window <<= zeros;
        held -= zeros;
        return take(order + zeros + 1) - (1L << order);
    }

    int signed(int order) {
        int zigzag = (int) unsigned(order);
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    private long take(int count) {
        if (held < count) {
            fill();
            require(held >= count, "it is cut short");
        }
        long bits = window >>> (Long.SIZE - count);
        window <<= count;
        held -= count;
        return bits;
    }

    private void fill() {
        while (held <= Long.SIZE - Byte.SIZE && nextByte < bytes.length) {
            held += Byte.SIZE;
            window |= (bytes[nextByte++] & 0xFFL) << (Long.SIZE - held);
        }
    }
}
