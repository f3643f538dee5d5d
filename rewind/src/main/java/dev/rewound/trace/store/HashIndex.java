package dev.rewound.trace.store;

import java.util.function.IntPredicate;

/** Finds indexes by a hash of their keys, which are kept elsewhere. A map of strings would outweigh the packed shots. */
public final class HashIndex {
    /** Open addressing. A slot holds the hash above the index + 1. */
    private long[] slots = new long[16];

    private int size;

    /** The index with this hash whose key passes the test, or -1. */
    public int find(int hash, IntPredicate hasKey) {
        for (int slot = hash & (slots.length - 1); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (slots[slot] >> 32 == hash && hasKey.test((int) slots[slot] - 1)) {
                return (int) slots[slot] - 1;
            }
        }
        return -1;
    }

    public void add(int hash, int index) {
        put((long) hash << 32 | (index + 1));
        if (++size > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[old.length * 2];
            for (long entry : old) {
                if (entry != 0) {
                    put(entry);
                }
            }
        }
    }

    private void put(long entry) {
        int slot = (int) (entry >> 32) & (slots.length - 1);
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
    }

    /** String.hashCode gives counted ids neighbouring hashes, which would fill long runs of slots. */
    public static int hash(String text) {
        int hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = hash(hash, text.charAt(i));
        }
        return hash;
    }

    /** Mixes a value into a hash. */
    public static int hash(int hash, int value) {
        int mixed = (hash ^ value) * 0x9E3779B1;
        return mixed ^ (mixed >>> 15);
    }
}
