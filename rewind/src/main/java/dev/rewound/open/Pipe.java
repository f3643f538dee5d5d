package dev.rewound.open;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A stream that a thread of its own reads ahead, so that its reader can be interrupted, and need not wait for a writer who
 * has paused. One thread at a time reads from it.
 */
final class Pipe extends InputStream {
    private static final int CHUNK_BYTES = 64 << 10;
    private static final int MOST_CHUNKS = 256;
    private static final byte[] END = new byte[0];

    private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(MOST_CHUNKS);
    private final Thread reader;
    private volatile @Nullable IOException failure;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private boolean ended;

    /** How many more chunks may be read before it seems to end; negative while a read waits for the writer. */
    private int allowed = -1;

    Pipe(InputStream source) {
        reader = new Thread(() -> readAhead(source), "standard-input");
        reader.setDaemon(true);
        reader.start();
    }

    private void readAhead(InputStream source) {
        byte[] buffer = new byte[CHUNK_BYTES];
        try {
            try {
                for (int count = source.read(buffer); count >= 0; count = source.read(buffer)) {
                    if (count > 0) {
                        chunks.put(Arrays.copyOf(buffer, count));
                    }
                }
            } catch (IOException e) {
                failure = e;
            }
            chunks.put(END);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Makes it seem to end after what has been written so far, until this is called again. */
    void allowWhatHasCome() {
        allowed = MOST_CHUNKS * 4;
    }

    boolean hasMore() {
        return chunk.hasRemaining() || !chunks.isEmpty();
    }

    /** Whether the writer has closed it, and all has been read. */
    boolean ended() {
        return ended;
    }

    @Override
    public int read() throws IOException {
        return refill() ? Byte.toUnsignedInt(chunk.get()) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!refill()) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }

    private boolean refill() throws IOException {
        if (chunk.hasRemaining() || ended || allowed == 0) {
            return chunk.hasRemaining();
        }
        try {
            byte[] next = allowed < 0 ? chunks.take() : chunks.poll();
            allowed -= allowed > 0 ? 1 : 0;
            ended = next == END;
            chunk = ByteBuffer.wrap(next == null ? END : next);
        } catch (InterruptedException e) {
            throw new InterruptedIOException("Reading was cancelled.");
        }
        if (ended && failure != null) {
            throw failure;
        }
        return chunk.hasRemaining();
    }

    /** Ends the thread, as soon as the read that it waits in returns. */
    void stop() {
        reader.interrupt();
    }
}
