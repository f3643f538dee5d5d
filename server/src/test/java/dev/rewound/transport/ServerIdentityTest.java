package dev.rewound.transport;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServerIdentityTest {
    @TempDir
    Path folder;

    @Test
    void isMadeOnFirstStartAndKept() throws IOException {
        String first = ServerIdentity.keptIn(folder.resolve("a")).fingerprint();
        assertThat(ServerIdentity.keptIn(folder.resolve("a")).fingerprint()).isEqualTo(first);
        assertThat(ServerIdentity.keptIn(folder.resolve("b")).fingerprint()).isNotEqualTo(first);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theKeyIsReadableByItsOwnerAloneEvenAfterACarelessCopy() throws IOException {
        Path key = made("a");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                .isEqualTo("rw-------");
        Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-r--r--"));
        ServerIdentity.keptIn(key.getParent());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
                .isEqualTo("rw-------");
    }

    @Test
    void anOperatorsFilesMayBeSeparateAndSavedOnWindows() throws IOException {
        Path both = made("a");
        String text = Files.readString(both).replaceAll("\\R", "\r\n");
        int split = text.indexOf("-----BEGIN CERTIFICATE");
        Path key = Files.writeString(folder.resolve("key.pem"), "\ufeff" + text.substring(0, split));
        Path chain = Files.writeString(folder.resolve("chain.pem"), "subject=x\r\n" + text.substring(split));

        assertThat(ServerIdentity.read(chain, key).fingerprint())
                .isEqualTo(ServerIdentity.read(both, both).fingerprint());
        assertThatIOException()
                .isThrownBy(() -> ServerIdentity.read(key, key))
                .withMessageContaining("no PEM certificate");
        assertThatIOException()
                .isThrownBy(() -> ServerIdentity.read(chain, chain))
                .withMessageContaining("no unencrypted PEM private key");
    }

    @Test
    void anotherCertificatesKeyIsRefusedAtTheStart() {
        assertThatIOException()
                .isThrownBy(() -> ServerIdentity.read(made("a"), made("b")))
                .withMessageContaining("is not the RSA or EC key of");
    }

    @Test
    void aDamagedKeyIsReportedAndNeverReplaced() throws IOException {
        Path key = made("a");
        String cut = Files.readString(key).substring(0, 60);
        Files.writeString(key, cut);
        assertThatIOException()
                .isThrownBy(() -> ServerIdentity.keptIn(key.getParent()))
                .withMessageContaining("damaged");
        assertThat(key).hasContent(cut);
    }

    @Test
    void aMissingFileOrFolderIsNamed() throws IOException {
        Path none = folder.resolve("none.pem");
        assertThatIOException()
                .isThrownBy(() -> ServerIdentity.read(none, none))
                .withMessage(none + " cannot be read: there is no such file.");
        Path file = Files.createFile(folder.resolve("file"));
        assertThatIOException().isThrownBy(() -> ServerIdentity.keptIn(file)).withMessageContaining("not a folder");
    }

    private Path made(String name) throws IOException {
        ServerIdentity.keptIn(folder.resolve(name));
        return folder.resolve(name).resolve("server-key.pem");
    }

    @Test
    void aPemFileFromPowerShellIsTheSameIdentity() throws IOException {
        Path clean = made("a");
        Path copy = Files.writeString(folder.resolve("copy.pem"), "\ufeff" + Files.readString(clean), UTF_16LE);
        assertThat(ServerIdentity.read(copy, copy).fingerprint())
                .isEqualTo(ServerIdentity.read(clean, clean).fingerprint());
    }
}
