package dev.rewound.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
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
    void aNewCertificateNamesItsHostsAndAnExistingOneIsKept() throws Exception {
        ServerIdentity.keptIn(folder, List.of("play.example.com", "192.0.2.7"));
        Path file = folder.resolve("server-key.pem");
        String made = Files.readString(file);
        byte[] pem = made.substring(made.indexOf("-----BEGIN CERTIFICATE")).getBytes(US_ASCII);
        var certificate = (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(pem));

        assertThat(certificate.getSubjectAlternativeNames().stream()
                        .map(name -> name.get(1).toString()))
                .containsExactly("localhost", "127.0.0.1", "0:0:0:0:0:0:0:1", "play.example.com", "192.0.2.7");
        ServerIdentity.keptIn(folder, List.of("other.example.com"));
        assertThat(file).hasContent(made);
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
