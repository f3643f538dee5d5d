package dev.rewound.settings;

import com.google.common.base.Splitter;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The traces last opened, newest first. Each is the files or folders that were opened together. */
public final class RecentTraces {
    private static final int KEPT = 8;
    /** Paths are stored as URIs, which hold neither this nor a space. */
    private static final char BETWEEN_PATHS = '|';

    private RecentTraces() {}

    public static List<List<Path>> in(Settings settings) {
        List<List<Path>> traces = new ArrayList<>();
        for (String text : settings.get(Setting.RECENT_TRACES)) {
            try {
                traces.add(Splitter.on(BETWEEN_PATHS)
                        .splitToStream(text)
                        .map(URI::create)
                        .map(Path::of)
                        .toList());
            } catch (IllegalArgumentException | FileSystemNotFoundException e) {
                // An entry that was edited by hand is dropped, and the others are kept.
            }
        }
        return traces;
    }

    /** Standard input, and anything else that is neither a file nor a folder, cannot be opened again and is left out. */
    public static void remember(Settings settings, List<Path> paths) {
        if (paths.isEmpty() || !paths.stream().allMatch(path -> Files.isRegularFile(path) || Files.isDirectory(path))) {
            return;
        }
        String opened = paths.stream()
                .map(path -> path.toAbsolutePath().normalize().toUri().toString())
                .collect(Collectors.joining(String.valueOf(BETWEEN_PATHS)));
        settings.set(
                Setting.RECENT_TRACES,
                Stream.concat(Stream.of(opened), settings.get(Setting.RECENT_TRACES).stream())
                        .distinct()
                        .limit(KEPT)
                        .toList());
    }
}
