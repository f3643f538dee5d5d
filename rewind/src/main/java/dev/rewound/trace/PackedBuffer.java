package dev.rewound.trace;

import dev.rewound.geometry.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Append-only packed storage, which keeps a trace smaller than its text. What is written never changes, so any thread
 * may read a {@link Written} while the builder's thread writes on.
 */
final class PackedBuffer {
    /** Chunks stay small enough for the collector to treat as ordinary objects, and are never copied. */
    private static final int CHUNK_BITS = 15;

    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int WHOLE_DOUBLE = Integer.MIN_VALUE;
    private static final double MOST_DIGITS = (1 << 30) - 1;

    private final Map<Object, Integer> symbolIndexes = new HashMap<>();
    private Object[] symbols = new Object[64];
    private int[][] chunks = new int[8][];
    private int[] last = new int[0];
    private int size;

    int size() {
        return size;
    }

    void integer(int value) {
        if ((size & CHUNK_MASK) == 0) {
            grow();
        }
        last[size++ & CHUNK_MASK] = value;
    }

    private void grow() {
        if (size > Integer.MAX_VALUE - 2 * CHUNK_MASK) {
            throw new OutOfMemoryError("A trace holds at most 8 GiB");
        }
        int chunk = size >>> CHUNK_BITS;
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, chunk * 2);
        }
        last = new int[CHUNK_MASK + 1];
        chunks[chunk] = last;
    }

    /** Games mostly write short decimals. One word holds such a number exactly, as millionths or thousandths. */
    void number(double value) {
        boolean fine = Math.abs(value) < MOST_DIGITS / 1e6;
        double scale = fine ? 1e6 : 1e3;
        double digits = Math.rint(value * scale);
        if (Math.abs(digits) <= MOST_DIGITS && digits / scale == value) {
            integer((int) digits << 1 | (fine ? 1 : 0));
        } else {
            long bits = Double.doubleToRawLongBits(value);
            integer(WHOLE_DOUBLE);
            integer((int) (bits >>> 32));
            integer((int) bits);
        }
    }

    void vector(Vec3 v) {
        number(v.x());
        number(v.y());
        number(v.z());
    }

    void text(String text) {
        integer(text.length());
        for (int i = 0; i < text.length(); i += 2) {
            integer(text.charAt(i) | (i + 1 < text.length() ? text.charAt(i + 1) << 16 : 0));
        }
    }

    /** Writes an immutable value that comes up again and again. */
    void symbol(Object value) {
        integer(intern(value));
    }

    int intern(Object value) {
        Integer known = symbolIndexes.get(value);
        if (known != null) {
            return known;
        }
        int index = symbolIndexes.size();
        if (index == symbols.length) {
            symbols = Arrays.copyOf(symbols, index * 2);
        }
        symbols[index] = value;
        symbolIndexes.put(value, index);
        return index;
    }

    Written written() {
        return new Written(chunks, symbols);
    }

    /** All that had been written when it was taken. */
    static final class Written {
        private final int[][] chunks;
        private final Object[] symbols;

        private Written(int[][] chunks, Object[] symbols) {
            this.chunks = chunks;
            this.symbols = symbols;
        }

        Cursor from(int position) {
            return new Cursor(this, position);
        }
    }

    /** Reads values back in the order in which they were written. */
    static final class Cursor {
        private final Written tape;
        private int position;

        private Cursor(Written tape, int position) {
            this.tape = tape;
            this.position = position;
        }

        int integer() {
            int at = position++;
            return tape.chunks[at >>> CHUNK_BITS][at & CHUNK_MASK];
        }

        double number() {
            int word = integer();
            if (word == WHOLE_DOUBLE) {
                return Double.longBitsToDouble((long) integer() << 32 | Integer.toUnsignedLong(integer()));
            }
            return (word >> 1) / ((word & 1) == 1 ? 1e6 : 1e3);
        }

        Vec3 vector() {
            return new Vec3(number(), number(), number());
        }

        String text() {
            char[] text = new char[integer()];
            int pair = 0;
            for (int i = 0; i < text.length; i++) {
                pair = i % 2 == 0 ? integer() : pair >>> 16;
                text[i] = (char) pair;
            }
            return new String(text);
        }

        <T> T symbol(Class<T> type) {
            return type.cast(tape.symbols[integer()]);
        }
    }
}
