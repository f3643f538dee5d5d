package dev.rewound.datagram;

import java.util.BitSet;

/** Remembers which of the latest counters have arrived, so that none counts twice. Its gaps are the loss. */
final class ReplayWindow {
    static final int SIZE = 256;

    private final BitSet arrived = new BitSet(SIZE);
    private long highest = -1;

    /** False for a counter that has arrived, or is too old to tell. */
    boolean isNew(long counter) {
        return counter > highest || (highest - counter < SIZE && !arrived.get(slot(counter)));
    }

    /** Notes the counter of a datagram that is new and has been authenticated. */
    void add(long counter) {
        for (long skipped = Math.max(highest + 1, counter - SIZE); skipped < counter; skipped++) {
            arrived.clear(slot(skipped));
        }
        arrived.set(slot(counter));
        highest = Math.max(highest, counter);
    }

    long highest() {
        return highest;
    }

    /** The percentage of the window's datagrams that have not arrived. */
    int lossPercent() {
        int sent = (int) Math.min(SIZE, highest + 1);
        return sent == 0 ? 0 : (100 * (sent - arrived.cardinality()) + sent / 2) / sent;
    }

    private static int slot(long counter) {
        return (int) (counter % SIZE);
    }
}
