package dev.rewound.transport;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory that messages queued for one client take. Each client has a limit, and so have all of them together, or a
 * thousand that do not read could fill the heap between them. Any thread may call it.
 */
final class Backlog {
    static final int MAX_BYTES = 1 << 20;
    /** What a client may queue however much the others have. */
    static final int ASSURED_BYTES = 64 << 10;
    /** About what the buffers and promises around one queued message take. */
    private static final int ENVELOPE_BYTES = 256;

    private final AtomicLong spareBytes;
    private volatile long bytes;
    private boolean released;

    /** @param spareBytes what is left of the server's budget, which all backlogs share */
    Backlog(AtomicLong spareBytes) {
        this.spareBytes = spareBytes;
    }

    /** Counts a message, and says whether there was room for it. */
    synchronized boolean add(int messageBytes) {
        if (released) {
            return false;
        }
        int weight = messageBytes + ENVELOPE_BYTES;
        bytes += weight;
        long spare = spareBytes.addAndGet(-weight);
        return bytes <= (spare < 0 ? ASSURED_BYTES : MAX_BYTES);
    }

    /** Whether a bulk message would leave room for the events that follow it. */
    boolean light() {
        return bytes < ASSURED_BYTES / 2;
    }

    /** The queue has emptied. */
    void clear() {
        if (bytes != 0) {
            synchronized (this) {
                spareBytes.addAndGet(bytes);
                bytes = 0;
            }
        }
    }

    /** The stream is gone, and its queue with it. */
    synchronized void release() {
        released = true;
        clear();
    }
}
