package dev.rewound.snapshot;

import com.google.protobuf.ByteString;

/** Reads what {@link BitWriter} wrote. */
final class BitReader {
    private static final int LONGEST = 48;

    private final byte[] bytes;
    private int position;

    BitReader(ByteString packed) {
        bytes = packed.toByteArray();
    }

    boolean flag() {
        if (position >> 3 == bytes.length) {
            throw new MalformedSnapshotException("it is cut short");
        }
        int bit = bytes[position >> 3] >> (7 - (position & 7)) & 1;
        position++;
        return bit == 1;
    }

    long unsigned(int order) {
        int length = order;
        while (!flag()) {
            if (++length > LONGEST) {
                throw new MalformedSnapshotException("a number is too large");
            }
        }
        long value = 1;
        for (int i = 0; i < length; i++) {
            value = value << 1 | (flag() ? 1 : 0);
        }
        return value - (1L << order);
    }

    int signed(int order) {
        int zigzag = (int) unsigned(order);
        return zigzag >>> 1 ^ -(zigzag & 1);
    }
}
