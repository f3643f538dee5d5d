package dev.rewound.trace;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A builder's shots, in the order in which they came and by id. On the builder's thread. */
final class ShotStore {
    private final PackedBuffer tape;

    /** For each shot, the hash of its group above its place on the tape. */
    private long[] places = new long[16];

    /** Open addressing, with the id's hash above index + 1 in each slot: a map of strings would outweigh the shots. */
    private long[] slots = new long[32];

    private int size;
    private int lent;
    private long revisions;

    ShotStore(PackedBuffer tape) {
        this.tape = tape;
    }

    @Nullable
    Shot find(String id) {
        int index = (int) slots[slotOf(id)] - 1;
        return index < 0 ? null : PackedShots.read(tape.written().from((int) places[index]));
    }

    void put(Shot shot) {
        int slot = slotOf(shot.id());
        int index = (int) slots[slot] - 1;
        if (index < 0) {
            index = size++;
            slots[slot] = (long) hash(shot.id()) << 32 | size;
        } else {
            revisions++;
            if (index < lent) {
                places = places.clone();
                lent = 0;
            }
        }
        places[index] = (long) Objects.hashCode(shot.group()) << 32 | tape.size();
        PackedShots.write(tape, shot);
        makeRoom();
    }

    private int slotOf(String id) {
        int hash = hash(id);
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot], hash, id)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** Ten bits spare nearly all reading of ids. With all 32, the first clash came so late that the JIT compiled the reader twice. */
    private boolean holds(long entry, int hash, String id) {
        return entry >> 54 == hash >> 22
                && tape.written().from((int) places[(int) entry - 1]).text().equals(id);
    }

    /** String.hashCode puts counted ids side by side, which would make long runs of full slots. */
    private static int hash(String id) {
        int hash = 0;
        for (int i = 0; i < id.length(); i++) {
            hash = (hash ^ id.charAt(i)) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        return hash;
    }

    private void makeRoom() {
        if (size == places.length) {
            places = Arrays.copyOf(places, size + size / 2);
        }
        if (size > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[old.length * 2];
            for (long entry : old) {
                if (entry != 0) {
                    int slot = (int) (entry >> 32) & (slots.length - 1);
                    while (slots[slot] != 0) {
                        slot = (slot + 1) & (slots.length - 1);
                    }
                    slots[slot] = entry;
                }
            }
        }
    }

    long revisions() {
        return revisions;
    }

    Frozen frozen() {
        lent = size;
        return new Frozen(tape.written(), places, size);
    }

    static final class Frozen extends AbstractList<Shot> implements RandomAccess {
        private final PackedBuffer.Written tape;
        private final long[] places;
        private final int size;

        Frozen(PackedBuffer.Written tape, long[] places, int size) {
            this.tape = tape;
            this.places = places;
            this.size = size;
        }

        @Override
        public Shot get(int index) {
            return PackedShots.read(tape.from((int) places[Objects.checkIndex(index, size)]));
        }

        /** The shots of a group. Only those with its hash are unpacked. */
        Stream<Shot> inGroup(String group) {
            return IntStream.range(0, size)
                    .filter(i -> places[i] >> 32 == group.hashCode())
                    .mapToObj(this::get)
                    .filter(shot -> group.equals(shot.group()));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
