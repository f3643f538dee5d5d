package dev.rewound.recording;

import com.google.protobuf.ByteString;
import java.util.concurrent.CompletableFuture;

/**
 * The part of a log that its file holds without a gap, from which readers get what the log has dropped. Positions count
 * the bytes of the log's pages.
 *
 * @param gap the records that stand for all that came before {@code from}, or empty if nothing did
 * @param offset where among the file's records the position {@code from} is
 */
record StoredPart(long from, long to, ByteString gap, long offset, Source source) {
    /** Reads a file's records on another thread. The result is short if the file no longer has them. */
    interface Source {
        CompletableFuture<ByteString> read(long offset, int length);
    }

    CompletableFuture<ByteString> read(long position, int length) {
        return source.read(offset + position - from, length);
    }
}
