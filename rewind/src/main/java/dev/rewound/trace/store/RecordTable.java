package dev.rewound.trace.store;

import java.util.Arrays;

/**
 * A row of integers for each record of a shot: where it is packed, and what joins it to the shot's other records. Rows are
 * only added, so a {@link #frozen} copy shares them, and any thread may read it.
 */
public final class RecordTable {
    private static final int PLACE = 0;
    private static final int ID_HASH = 1;
    private static final int SHOOTER = 2;
    private static final int GROUP_HASH = 3;
    private static final int FLAGS = 4;
    private static final int LINE = 5;
    private static final int NEXT = 6;
    private static final int WIDTH = 7;
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    public static final int ROW_BYTES = WIDTH * Integer.BYTES;

    private int[][] chunks = new int[1][0];
    private int size;

    /** Returns the row's index. */
    public int add(int place, int idHash, int shooter, int groupHash, int flags, int line) {
        int chunk = size >>> CHUNK_BITS;
        int at = (size & CHUNK_MASK) * WIDTH;
        if (at == 0 || at == chunks[chunk].length) {
            // A frozen copy keeps the old array of chunks. The first chunk starts small, since most files are.
            chunks = Arrays.copyOf(chunks, chunk + 1);
            chunks[chunk] =
                    chunk > 0 ? new int[WIDTH << CHUNK_BITS] : Arrays.copyOf(chunks[0], Math.max(WIDTH, 2 * at));
        }
        int[] rows = chunks[chunk];
        rows[at + PLACE] = place;
        rows[at + ID_HASH] = idHash;
        rows[at + SHOOTER] = shooter;
        rows[at + GROUP_HASH] = groupHash;
        rows[at + FLAGS] = flags;
        rows[at + LINE] = line;
        return size++;
    }

    /** Adds a copy of another table's row, linked to none. */
    public int add(RecordTable other, int row) {
        return add(
                other.place(row),
                other.idHash(row),
                other.shooter(row),
                other.groupHash(row),
                other.flags(row),
                other.line(row));
    }

    /** Makes a later row the next of a shot's records. */
    public void link(int row, int next) {
        chunks[row >>> CHUNK_BITS][(row & CHUNK_MASK) * WIDTH + NEXT] = next;
    }

    /** The shot's next record, or -1. A frozen copy ignores links to rows that were added after it. */
    public int next(int row) {
        int next = get(row, NEXT);
        return next > 0 && next < size ? next : -1;
    }

    /** Its position in the {@link PackedBuffer}. */
    public int place(int row) {
        return get(row, PLACE);
    }

    public int idHash(int row) {
        return get(row, ID_HASH);
    }

    /** A number that stands for the shooter's id. */
    public int shooter(int row) {
        return get(row, SHOOTER);
    }

    public int groupHash(int row) {
        return get(row, GROUP_HASH);
    }

    public int flags(int row) {
        return get(row, FLAGS);
    }

    /** The line of its file. */
    public int line(int row) {
        return get(row, LINE);
    }

    private int get(int row, int column) {
        return chunks[row >>> CHUNK_BITS][(row & CHUNK_MASK) * WIDTH + column];
    }

    public int size() {
        return size;
    }

    public RecordTable frozen() {
        RecordTable copy = new RecordTable();
        copy.chunks = chunks;
        copy.size = size;
        return copy;
    }
}
