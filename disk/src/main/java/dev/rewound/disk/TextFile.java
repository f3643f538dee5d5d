package dev.rewound.disk;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Reads text as UTF-8, or as the UTF-16 or UTF-32 that its byte order mark names, as in a file from PowerShell. The mark
 * is dropped, and bytes that are not text become U+FFFD.
 */
public final class TextFile {
    private TextFile() {}

    public static String read(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return IOUtils.toString(reader(in));
        }
    }

    /** Waits for the stream's first four bytes. */
    public static Reader reader(InputStream in) throws IOException {
        return open(in);
    }

    /** The encoding in which to append to this file. */
    public static Charset charsetOf(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return Charset.forName(open(in).getEncoding());
        }
    }

    /** Despite its name, this reader takes any text. */
    private static XmlStreamReader open(InputStream in) throws IOException {
        return XmlStreamReader.builder().setInputStream(in).get();
    }
}
