package dev.rewound.open;

import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.JsonlWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPOutputStream;

/** Saves a trace as a JSON Lines file, compressed if its name ends in .gz. */
public final class TraceExport {
    private TraceExport() {}

    /** A failure leaves any earlier file as it was, and its message is a sentence for the user. */
    public static void save(Trace trace, Path path) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("Cannot write " + path + ", which is not an ordinary file.");
        }
        Path partial = Path.of(path + "." + ProcessHandle.current().pid() + ".part");
        try {
            try (OutputStream file = new FileOutputStream(partial.toFile());
                    OutputStream out = path.toString().endsWith(".gz") ? new GZIPOutputStream(file, 1 << 16) : file) {
                JsonlWriter.write(trace, out);
            }
            Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
            throw new IOException(
                    "Cannot write " + path + ": "
                            + String.valueOf(e.getMessage())
                                    .replace(partial + " ", "")
                                    .replaceAll("^\\(|\\)$", "") + ".",
                    e);
        }
    }
}
