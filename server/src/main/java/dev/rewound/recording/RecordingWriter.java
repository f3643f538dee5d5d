package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.disk.FileTrouble;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.recording.format.Recordings;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Copies one log into one file. It belongs to the recorder's thread. */
final class RecordingWriter {
    private static final Logger LOG = Logger.getLogger(RecordingWriter.class.getName());
    private static final int WRITE_BYTES = 64 << 10;

    private final TraceLog log;
    private final TraceLog.Cursor cursor;
    private final Path folder;
    private final Consumer<String> trouble;
    private @Nullable Path path;
    private @Nullable OutputStream out;

    RecordingWriter(TraceLog log, Path folder, Consumer<String> trouble) {
        this.log = log;
        this.cursor = log.cursor();
        this.folder = folder;
        this.trouble = trouble;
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
    boolean catchUp() {
        try {
            if (out == null) {
                path = Recordings.create(folder, log.header());
                out = Files.newOutputStream(path);
                RecordingFile.PREAMBLE.writeTo(out);
            }
            for (ByteString data = cursor.read(WRITE_BYTES); !data.isEmpty(); data = cursor.read(WRITE_BYTES)) {
                out.write(data.toByteArray());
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

    private void giveUp(IOException cause) {
        try (Closeable unused = out) {
            LOG.warning("A match is not being recorded in " + folder + ": " + FileTrouble.of(cause) + ".");
        } catch (IOException e) {
            LOG.fine("Nor could its file be closed: " + e);
        }
        trouble.accept("The server cannot record this match (" + FileTrouble.of(cause) + "). The match goes on.");
    }
}
