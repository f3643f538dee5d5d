package dev.rewound.trace.store;

import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Append-only packed storage, which keeps a trace smaller than its text. What is written never changes, so any thread
 * may read a {@link Written} while the builder's thread writes on.
 */
public final class PackedBuffer {
    /** Chunks are never copied, and are small enough to fill the collector's regions with little waste. */
    private static final int CHUNK_BITS = 13;

    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int WHOLE_DOUBLE = Integer.MIN_VALUE;
    private static final double MOST_DIGITS = (1 << 30) - 1;

    private final Map<Object, Integer> symbolIndexes = new HashMap<>();
    private Object[] symbols = new Object[64];
    private int[][] chunks = new int[8][];
    private int[] last = new int[0];
    private int size;

    public int size() {
        return size;
    }

    public void integer(int value) {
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
    public void number(double value) {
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

    public void vector(Vec3 v) {
        number(v.x());
        number(v.y());
        number(v.z());
    }

    /** Four characters to a word, or two if any needs more than a byte. The length says which by its sign. */
    public void text(String text) {
        int all = 0;
        for (int i = 0; i < text.length(); i++) {
            all |= text.charAt(i);
        }
        int bits = all > 0xFF ? Character.SIZE : Byte.SIZE;
        integer(all > 0xFF ? -text.length() : text.length());
        int word = 0;
        for (int i = 0; i < text.length(); i++) {
            // A shift counts modulo 32, which is the character's place in its word.
            word |= text.charAt(i) << (i * bits);
            if ((i + 1) * bits % Integer.SIZE == 0 || i + 1 == text.length()) {
                integer(word);
                word = 0;
            }
        }
    }

    /** Writes an immutable value that comes up again and again. */
    public void symbol(Object value) {
        integer(intern(value));
    }

    public int intern(Object value) {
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

    public Written written() {
        return new Written(chunks, symbols);
    }

    /** All that had been written when it was taken. */
    public static final class Written {
        private final int[][] chunks;
        private final Object[] symbols;

        private Written(int[][] chunks, Object[] symbols) {
            this.chunks = chunks;
            this.symbols = symbols;
        }

        public Cursor from(int position) {
            return new Cursor(this, position);
        }
    }

    /** Reads values back in the order in which they were written. */
    public static final class Cursor {
        private final Written buffer;
        private int position;

        private Cursor(Written buffer, int position) {
            this.buffer = buffer;
            this.position = position;
        }

        public int integer() {
            int at = position++;
            return buffer.chunks[at >>> CHUNK_BITS][at & CHUNK_MASK];
        }

        public double number() {
            int word = integer();
            if (word == WHOLE_DOUBLE) {
                return Double.longBitsToDouble((long) integer() << 32 | Integer.toUnsignedLong(integer()));
            }
            return (word >> 1) / ((word & 1) == 1 ? 1e6 : 1e3);
        }

        public Vec3 vector() {
            return new Vec3(number(), number(), number());
        }

        public String text() {
            int length = integer();
            int bits = length < 0 ? Character.SIZE : Byte.SIZE;
            char[] text = new char[Math.abs(length)];
            int word = 0;
            for (int i = 0; i < text.length; i++) {
                word = i * bits % Integer.SIZE == 0 ? integer() : word >>> bits;
                text[i] = (char) (word & ((1 << bits) - 1));
            }
            return new String(text);
        }

        /** Reads a count, and then as many elements. */
        public <T> List<T> list(Supplier<T> element) {
            int count = integer();
            List<T> list = count == 0 ? List.of() : new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                list.add(element.get());
            }
            return list;
        }

        public <T> T symbol(Class<T> type) {
            return type.cast(buffer.symbols[integer()]);
        }
    }
}
