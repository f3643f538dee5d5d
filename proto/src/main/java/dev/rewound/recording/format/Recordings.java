package dev.rewound.recording.format;

import dev.rewound.disk.OwnerOnly;
import dev.rewound.v1.MatchHeader;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of recordings. */
public final class Recordings {
    public static final String EXTENSION = ".rewound";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);
    private static final Pattern SERVER_NAME =
            Pattern.compile("\\d{4}(-\\d\\d){2}_\\d\\d(-\\d\\d){2}_[A-Za-z0-9]*_\\d+" + Pattern.quote(EXTENSION));

    private Recordings() {}

    public static void delete(Path recording) throws IOException {
        Files.deleteIfExists(recording);
    }

    /** The local time and the map, and so nothing that a player chose. It has no extension. */
    public static String name(MatchHeader header) {
        return STAMP.format(Instant.ofEpochMilli(header.getEpochMs()).atZone(ZoneId.systemDefault())) + "_"
                + map(header).replaceAll("[^A-Za-z0-9]", "");
    }

    /** The name of a match's map, which this Rewound need not have. */
    public static String map(MatchHeader header) {
        return header.getWorld().getUrl().split("\\?", 2)[0];
    }

    public static boolean namedByServer(Path path) {
        return SERVER_NAME.matcher(path.getFileName().toString()).matches();
    }

    /** A new, empty file for this match, which only its owner can read. */
    public static Path create(Path folder, MatchHeader header) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, OwnerOnly.folder(folder));
        }
        String name = name(header);
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(name + "_" + number + EXTENSION), OwnerOnly.file(folder));
            } catch (FileAlreadyExistsException e) {
                // Another match began in the same second.
            }
        }
    }

    public static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(path -> path.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION))
                    .filter(Files::isRegularFile)
                    .toList();
        }
    }
}
