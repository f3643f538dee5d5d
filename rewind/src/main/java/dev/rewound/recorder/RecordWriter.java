package dev.rewound.recorder;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes records so that the trace stays readable: valid lines only, and each actor declared once. For one thread. */
final class RecordWriter {
    private static final int MAX_ACTORS = 100_000;
    private static final int MAX_SKIPS_LOGGED = 10;

    private final OutputStream out;
    private final Consumer<String> log;
    private final Set<String> declared = new HashSet<>();
    private long roomBytes;
    private long skipped;

    RecordWriter(OutputStream out, long maxBytes, Consumer<String> log) {
        this.out = out;
        this.roomBytes = maxBytes;
        this.log = log;
    }

    /** @throws IOException if recording cannot go on */
    void write(QueuedRecord record) throws IOException {
        Map<String, Object> fields = record.fields();
        String newActor = record.kind().equals("actor") && fields.get("id") instanceof String id ? id : null;
        if (newActor != null && declared.contains(newActor)) {
            return;
        }
        byte[] line = encodeOrSkip(record);
        if (line == null) {
            return;
        }
        if (newActor != null && declared.add(newActor) && declared.size() > MAX_ACTORS) {
            throw new IOException("it has 100,000 actors");
        }
        declareActorsOf(record);
        roomBytes -= line.length;
        if (roomBytes < 0) {
            throw new IOException("the file has reached maxFileBytes");
        }
        out.write(line);
    }

    private byte @Nullable [] encodeOrSkip(QueuedRecord record) throws IOException {
        try {
            return LineEncoder.encode(record);
        } catch (RuntimeException invalid) {
            if (record.kind().equals("header")) {
                throw new IOException("in its header, " + invalid.getMessage(), invalid);
            }
            if (++skipped <= MAX_SKIPS_LOGGED) {
                log.accept("left out one " + record.kind() + ": " + invalid.getMessage());
            }
            return null;
        }
    }

    /** A client's shot declares nobody: the server's file does that. */
    private void declareActorsOf(QueuedRecord record) throws IOException {
        Map<String, Object> fields = record.fields();
        if (record.kind().equals("pose")) {
            declare(fields.get("actor"));
        } else if (fields.containsKey("receivedMs")) {
            declare(fields.get("shooter"));
            for (Object field : fields.values()) {
                if (field instanceof RecordedResult result) {
                    for (RecordedResult.Hit hit : result.hits()) {
                        declare(hit.actor());
                    }
                }
            }
        }
    }

    private void declare(@Nullable Object actor) throws IOException {
        if (actor instanceof String id && !declared.contains(id)) {
            write(new ActorRecord(id).copy());
        }
    }
}
