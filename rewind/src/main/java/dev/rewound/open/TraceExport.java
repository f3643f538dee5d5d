package dev.rewound.open;

import dev.rewound.disk.AtomicFile;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.export.JsonlWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Saves a playtest as a JSON Lines file, compressed if its name ends in .gz. */
public final class TraceExport {
    private TraceExport() {}

    /** Replaces any earlier file, which a failure leaves as it was. A failure's message is a sentence for the user. */
    public static void save(Playtest playtest, Bookmarks bookmarks, Path path) throws IOException {
        AtomicFile.of(path).replace(content(playtest, bookmarks, path));
    }

    /** The bytes that a file of this name is to hold. */
    public static AtomicFile.Content content(Playtest playtest, Bookmarks bookmarks, Path path) {
        return file -> {
            try (OutputStream out = path.toString().endsWith(".gz") ? new GZIPOutputStream(file, 1 << 16) : file) {
                JsonlWriter.write(playtest, bookmarks.marking(playtest.matches()), out);
            }
        };
    }
}
