package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.disk.FileTrouble;
import dev.rewound.recording.format.RecordingInput;
import dev.rewound.recording.format.Recordings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Copies one log into one file, which it makes at the first shot. It belongs to the recorder's thread. */
final class RecordingWriter {
    private static final Logger LOG = Logger.getLogger(RecordingWriter.class.getName());
    private static final int WRITE_BYTES = 64 << 10;

    private final TraceLog log;
    private final TraceLog.Cursor cursor;
    private final Path folder;
    private final Executor thread;
    private final Consumer<String> onFailure;
    private @Nullable Path path;
    private @Nullable RecordingOutput out;
    private boolean anyWritten;

    RecordingWriter(TraceLog log, Path folder, Executor thread, Consumer<String> onFailure) {
        this.thread = thread;
        this.log = log;
        this.cursor = log.cursor();
        this.folder = folder;
        this.onFailure = onFailure;
    }

    @Nullable
    Path path() {
        return path;
    }

    /** May be called from any thread. */
    void endMatch() {
        log.finish();
    }

    /** Writes what is new, and says whether there may be more to come. */
    boolean catchUp(boolean diskNearlyFull) {
        if (!log.hasShots()) {
            return !log.finishedWithoutShots();
        }
        try {
            if (diskNearlyFull) {
                throw new IOException("the disk is nearly full");
            }
            if (out == null) {
                path = Recordings.create(folder, log.header());
                out = new RecordingOutput(path);
            }
            for (ByteString data = cursor.read(WRITE_BYTES); !data.isEmpty(); data = cursor.read(WRITE_BYTES)) {
                out.append(data);
                anyWritten = true;
                cursor.storedIn(this::readBack);
            }
            if (!cursor.ended()) {
                return true;
            }
            out.close();
            LOG.info("Recorded " + path);
        } catch (IOException e) {
            giveUp(e);
        } catch (RuntimeException e) {
            // Thrown on, it would end every other match's recording too.
            giveUp(new IOException(e));
        }
        return false;
    }

    private CompletableFuture<ByteString> readBack(long offset, int length) {
        Path file = Objects.requireNonNull(path);
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return RecordingInput.slice(file, offset, length);
                    } catch (IOException e) {
                        LOG.warning(file + " cannot be read back: " + FileTrouble.of(e) + ".");
                        return ByteString.EMPTY;
                    }
                },
                thread);
    }

    private void giveUp(IOException cause) {
        try (Closeable unused = out) {
            LOG.warning("A match is not being recorded in " + folder + ": " + FileTrouble.of(cause) + ".");
        } catch (IOException e) {
            LOG.fine("Nor could its file be closed: " + e);
        }
        if (path != null && !anyWritten) {
            path.toFile().delete();
        }
        onFailure.accept("The server cannot record this match (" + FileTrouble.of(cause) + "). The match goes on.");
    }
}
