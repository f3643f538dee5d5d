package dev.rewound.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TextFileTest {
    private static final String TEXT = "Zoë 🎯\r\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aMarkNamesTheEncodingAndIsDropped(String encoding) throws IOException {
        Path file = Files.write(folder.resolve("a"), ("\uFEFF" + TEXT).getBytes(encoding));
        assertThat(TextFile.read(file)).isEqualTo(TEXT);
        assertThat(TextFile.charsetOf(file)).isEqualTo(Charset.forName(encoding));
    }

    @Test
    void textWithoutAMarkIsUtf8() throws IOException {
        assertThat(TextFile.read(Files.writeString(folder.resolve("a"), TEXT))).isEqualTo(TEXT);
        assertThat(TextFile.read(Files.writeString(folder.resolve("a"), ""))).isEmpty();
    }
}
