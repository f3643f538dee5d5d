package dev.rewound.recording.format;

import dev.rewound.disk.FileTrouble;
import dev.rewound.disk.OwnerOnly;
import dev.rewound.v1.MatchHeader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

    /** What some system refuses in a file name, since recordings are passed around. */
    private static final Pattern UNPORTABLE =
            Pattern.compile("[/\\\\:*?\"<>|\\p{Cc}]|^\\.|^(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)");

    private static final int LONGEST_NAME_BYTES = 200;

    private Recordings() {}

    /**
     * Gives a recording another name in its folder, and returns its new path. JSON files that are named after it,
     * such as its bookmarks, follow. It never replaces a file.
     *
     * @throws IOException with a sentence for the user
     */
    public static Path rename(Path recording, String typed) throws IOException {
        String name = withoutExtension(typed.strip()).strip();
        if (name.isEmpty()) {
            throw new IOException("Type a name.");
        }
        if (UNPORTABLE.matcher(name).find()) {
            throw new IOException(
                    "A name cannot hold any of / \\ : * ? \" < > |, start with a dot, or be one that Windows keeps for a device.");
        }
        if (name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES) {
            throw new IOException("That name is too long.");
        }
        try {
            Path target = recording.resolveSibling(name + EXTENSION);
            if (Files.exists(target) && Files.isSameFile(recording, target)) {
                // Only the case differs, on a disk that ignores case. A plain move would do nothing.
                return Files.move(recording, target, StandardCopyOption.ATOMIC_MOVE);
            }
            List<String> suffixes = suffixesOfCompanions(recording);
            for (String suffix : suffixes) {
                if (Files.exists(Path.of(target + suffix))) {
                    throw new FileAlreadyExistsException(target + suffix);
                }
            }
            Files.move(recording, target);
            for (String suffix : suffixes) {
                Files.move(Path.of(recording + suffix), Path.of(target + suffix));
            }
            return target;
        } catch (FileAlreadyExistsException e) {
            throw new IOException("There is already a recording called " + name + ".", e);
        } catch (InvalidPathException e) {
            throw new IOException("This system cannot use that as a file name.", e);
        } catch (FileSystemException e) {
            throw new IOException("The recording cannot be renamed: " + FileTrouble.of(e) + ".", e);
        }
    }

    private static List<String> suffixesOfCompanions(Path recording) throws IOException {
        String name = recording.getFileName().toString();
        try (Stream<Path> files = Files.list(recording.toAbsolutePath().resolveSibling("."))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(other -> other.startsWith(name + ".") && other.endsWith(".json"))
                    .map(other -> other.substring(name.length()))
                    .toList();
        }
    }

    /** A recording's name as a user would type it. */
    public static String withoutExtension(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                ? fileName.substring(0, fileName.length() - EXTENSION.length())
                : fileName;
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
