package dev.rewound.dial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.rewound.address.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class KnownServersTest {
    private static final String PIN = "0123456789abcdef0123456789abcdef";
    private static final Address SERVER = Address.of("localhost", 7777);
    private static final Address OTHER = Address.of("::1", 7000);

    @TempDir
    Path folder;

    private KnownServers holding(String text, String encoding) throws IOException {
        KnownServers known = new KnownServers(folder);
        Files.write(known.file(), text.getBytes(encoding));
        return known;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileInAnyEncodingIsReadAndAddedTo(String encoding) throws IOException {
        KnownServers known = holding("\ufefflocalhost:7777 " + PIN + "\r\n", encoding);
        known.remember(OTHER, "f".repeat(32));
        assertThat(known.fingerprintOf(SERVER)).contains(PIN);
        assertThat(known.fingerprintOf(OTHER)).contains("f".repeat(32));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Ours\nlocalhost:7777 " + PIN + " # Ada's",
                "  LocalHost\t" + PIN + "#Ada's",
                "localhost:7777 0123456789ABCDEF0123456789ABCDEF",
                "localhost:7777 cut\nlocalhost:7777 " + PIN
            })
    void aLineAsAPersonTypesItIsAPin(String text) throws IOException {
        assertThat(holding(text, "UTF-8").fingerprintOf(SERVER)).contains(PIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"localhost:7777", "localhost:7777 " + PIN + " Ada", "localhost:7777=" + PIN, PIN, "l\0o\0c\0"})
    void aLineThatCannotBeReadNeverMeansTrust(String line) {
        assertThatIOException()
                .isThrownBy(() -> holding("\n" + line, "UTF-8").fingerprintOf(SERVER))
                .withMessageContaining("line 2");
    }

    @Test
    void anotherServersBadLineDoesNotStopThisOne() throws IOException {
        assertThat(holding("[::1]:7000 cut", "UTF-8").fingerprintOf(SERVER)).isEmpty();
    }
}
