package dev.rewound.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheEarlierFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "earlier");
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.of(file).replace(out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .withMessage("Cannot write " + file + ": no space left on device.");
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.of(file).create(out -> out.write('x')))
                .isInstanceOf(FileAlreadyExistsException.class)
                .withMessage(file + " already exists.");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void aMissingFolderIsNamedAsTheCause() {
        assertThatIOException()
                .isThrownBy(() -> AtomicFile.of(folder.resolve("no/a")).create(out -> {}))
                .withMessageEndingWith("its folder does not exist.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacingKeepsLinksAndPermissionsAndAPrivateFileIsPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        AtomicFile.of(link).replace(out -> out.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("x");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
        AtomicFile.ownerOnly(folder.resolve("b")).create(out -> out.write('x'));
        assertThat(Files.getPosixFilePermissions(folder.resolve("b")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    /** Windows denies the move over a file that is open. Here the folder denies it, which it cannot do to root. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    @DisabledIfSystemProperty(named = "user.name", matches = "root")
    void aDeniedMoveIsBlamedOnTheFileAndNotOnItsFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "earlier");
        assertThatIOException()
                .isThrownBy(
                        () -> AtomicFile.of(file).replace(out -> folder.toFile().setWritable(false)))
                .withMessage("Cannot write " + file + ": another program has it open, or it is read-only.");
        assertThat(file).hasContent("earlier");
    }
}
