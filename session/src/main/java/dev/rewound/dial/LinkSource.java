package dev.rewound.dial;

import com.google.common.io.CharStreams;
import dev.rewound.disk.TextFile;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.link.MeasuredLink;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the link that a user named. Both methods throw IllegalArgumentException with a sentence for that user. */
public final class LinkSource {
    private static final int MAX_BYTES = 16 << 20;

    private LinkSource() {}

    /** A profile, typed values, or the path of a file of measured delays. */
    public static Link open(String text) {
        String given = text.strip();
        boolean file = LinkProfile.named(given).isEmpty()
                && (new File(given).exists()
                        || given.contains(File.separator)
                        || given.toLowerCase(Locale.ROOT).endsWith(".csv"));
        return file ? read(Path.of(given)) : Link.parse(given);
    }

    public static Link read(Path file) {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + " is a folder, not a link file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IllegalArgumentException(file + " is larger than the 16 MB that a link file may be.");
            }
            return MeasuredLink.parse(
                    String.valueOf(file.getFileName()),
                    CharStreams.toString(TextFile.reader(new ByteArrayInputStream(bytes))));
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException("There is no link file " + file + ".", e);
        } catch (AccessDeniedException e) {
            throw new IllegalArgumentException("You may not read the link file " + file + ".", e);
        } catch (IOException e) {
            throw new IllegalArgumentException("The link file " + file + " cannot be read: " + e.getMessage(), e);
        }
    }
}
