package dev.rewound.datagram;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import java.io.IOException;

/** Protobuf's base-128 numbers, outside a protobuf message. */
final class Varints {
    /** Counters stay far below this, so that no sum of them overflows. */
    private static final long LIMIT = 1L << 48;

    private Varints() {}

    /** Writes a number for which the array has room. */
    static void put(byte[] bytes, int offset, long value) {
        try {
            CodedOutputStream.newInstance(bytes, offset, bytes.length - offset).writeUInt64NoTag(value);
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static long readCounter(CodedInputStream in) throws IOException {
        long value = in.readRawVarint64();
        if (value < 0 || value >= LIMIT) {
            throw new IOException("a counter is too large");
        }
        return value;
    }
}
