package dev.rewound.open;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Counts the bytes that a reading takes, reports its progress, and stops it if it is cancelled or will not fit. */
final class ReadProgress {
    private static final long MIB = 1 << 20;

    /** Once this much is stored, the memory that the whole input needs is estimated from it. */
    private static final long ESTIMATE_AFTER_BYTES = 16 * MIB;

    static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1;

        TooLarge(long memoryBytes, long neededBytes) {
            super("The trace is too large for the " + memoryBytes / MIB
                    + " MB of memory that Java may use; split it, or set" + " JAVA_TOOL_OPTIONS=-Xmx"
                    + (neededBytes / 4 * 5 / (1024 * MIB) + 1) + "g.");
        }
    }

    private final long totalBytes;
    private final long memoryBytes;
    private final LongSupplier storedBytes;
    private final DoubleConsumer progress;
    private long bytes;

    /** A total of 0 is one that is not known. */
    ReadProgress(long totalBytes, long memoryBytes, LongSupplier storedBytes, DoubleConsumer progress) {
        this.totalBytes = totalBytes;
        this.memoryBytes = memoryBytes;
        this.storedBytes = storedBytes;
        this.progress = progress;
    }

    long bytes() {
        return bytes;
    }

    InputStream watch(InputStream stream) {
        return new FilterInputStream(stream) {
            @Override
            public int read() throws IOException {
                int value = in.read();
                bytes += value < 0 ? 0 : 1;
                return value;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                check();
                int count = in.read(into, offset, length);
                bytes += Math.max(0, count);
                return count;
            }
        };
    }

    private void check() throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Reading was cancelled.");
        }
        double share = totalBytes == 0 ? 0 : Math.min(1, (double) bytes / totalBytes);
        progress.accept(share);
        long stored = storedBytes.getAsLong();
        long needed = share > 0 && stored >= Math.min(ESTIMATE_AFTER_BYTES, memoryBytes / 2)
                ? (long) (stored / share)
                : stored;
        if (needed > memoryBytes / 10 * 9) {
            throw new TooLarge(memoryBytes, share > 0 ? needed : 2 * needed);
        }
    }
}
