package dev.rewound.open;

import com.google.common.base.Ascii;
import dev.rewound.disk.FileTrouble;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files in and under a folder that may be traces. */
final class TraceFolder {
    private static final List<String> EXTENSIONS = List.of(".jsonl", ".ndjson", ".log", ".txt");

    private TraceFolder() {}

    /** In order of their paths. Hidden files and folders, and links to folders, are left out. */
    static List<Path> files(Path folder, List<RecordingFormat> formats) throws IOException {
        List<String> extensions = Stream.concat(
                        EXTENSIONS.stream(), formats.stream().map(RecordingFormat::extension))
                .toList();
        List<Path> files = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name =
                        Ascii.toLowerCase(String.valueOf(entry.getFileName())).replaceFirst("\\.gz$", "");
                if (name.startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.addAll(files(entry, formats));
                } else if (extensions.stream().anyMatch(name::endsWith) && Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        } catch (FileSystemException e) {
            throw new IOException("Cannot open " + folder + ": " + FileTrouble.of(e) + ".", e);
        }
        return files;
    }
}
