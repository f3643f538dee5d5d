package dev.rewound.cli;

import dev.rewound.disk.AtomicFile;
import dev.rewound.open.TraceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saves the files that {@code report} writes. None ever replaces an input.
 *
 * @param force whether any other existing file may be replaced
 */
record OutputFiles(List<TraceFiles> inputs, boolean force) {
    /** Refuses an option's file before the work is done. */
    void check(String option, @Nullable Path output) throws IOException {
        if (output == null || output.equals(TraceFiles.STANDARD_INPUT) || !Files.isRegularFile(output)) {
            return;
        }
        for (TraceFiles input : inputs) {
            for (Path file : input.files()) {
                if (Files.exists(file) && Files.isSameFile(output, file)) {
                    throw new IOException(
                            option + " would replace " + file + ", which is being read; give it another name.");
                }
            }
        }
        if (!force) {
            throw new IOException(output + " already exists; give another name, or replace it with --force.");
        }
    }

    void save(Path path, AtomicFile.Content content) throws IOException {
        if (force) {
            AtomicFile.of(path).replace(content);
        } else {
            AtomicFile.of(path).create(content);
        }
    }
}
