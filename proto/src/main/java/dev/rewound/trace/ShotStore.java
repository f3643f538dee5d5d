package dev.rewound.trace;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A builder's shots, in the order in which they came and by id. On the builder's thread. */
final class ShotStore {
    private final Tape tape;
    private int[] positions = new int[16];
    private int[] hashes = new int[16];

    /** Open addressing, with index + 1 in each slot: a map of strings would outweigh the shots. */
    private int[] slots = new int[32];

    private int size;
    private int lent;
    private long revisions;

    ShotStore(Tape tape) {
        this.tape = tape;
    }

    @Nullable
    Shot find(String id) {
        int index = slots[slotOf(id)] - 1;
        return index < 0 ? null : PackedShots.read(tape.written().from(positions[index]));
    }

    void put(Shot shot) {
        int slot = slotOf(shot.id());
        int index = slots[slot] - 1;
        if (index < 0) {
            index = size++;
            slots[slot] = size;
            hashes[index] = hash(shot.id());
        } else {
            revisions++;
            if (index < lent) {
                positions = positions.clone();
                lent = 0;
            }
        }
        positions[index] = tape.size();
        PackedShots.write(tape, shot);
        makeRoom();
    }

    private int slotOf(String id) {
        int hash = hash(id);
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, hash, id)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int index, int hash, String id) {
        return hashes[index] == hash
                && tape.written().from(positions[index]).text().equals(id);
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
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, size + size / 2);
            hashes = Arrays.copyOf(hashes, positions.length);
        }
        if (size > slots.length / 8 * 5) {
            slots = new int[slots.length * 2];
            for (int index = 0; index < size; index++) {
                int slot = hashes[index] & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = index + 1;
            }
        }
    }

    long revisions() {
        return revisions;
    }

    List<Shot> frozen() {
        lent = size;
        return new Frozen(tape.written(), positions, size);
    }

    private static final class Frozen extends AbstractList<Shot> implements RandomAccess {
        private final Tape.Written tape;
        private final int[] positions;
        private final int size;

        Frozen(Tape.Written tape, int[] positions, int size) {
            this.tape = tape;
            this.positions = positions;
            this.size = size;
        }

        @Override
        public Shot get(int index) {
            return PackedShots.read(tape.from(positions[Objects.checkIndex(index, size)]));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
