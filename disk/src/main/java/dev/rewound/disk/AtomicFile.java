package dev.rewound.disk;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes a file whole or not at all: the content goes to a draft in the same folder, which then takes the file's name.
 * The message of every failure is a sentence for the user.
 */
public final class AtomicFile {
    /** Writes a file's bytes. It may close the stream, but need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path path;
    private final boolean ownerOnly;

    private AtomicFile(Path path, boolean ownerOnly) {
        this.path = path;
        this.ownerOnly = ownerOnly;
    }

    public static AtomicFile of(Path path) {
        return new AtomicFile(path, false);
    }

    /** A file that only its owner can read, from its first byte on. */
    public static AtomicFile ownerOnly(Path path) {
        return new AtomicFile(path, true);
    }

    /**
     * Writes a new file.
     *
     * @throws FileAlreadyExistsException if the name is taken
     */
    public void create(Content content) throws IOException {
        write(content, false);
    }

    /** Writes the file, in place of any earlier one. That one's permissions, and links to it, are kept. */
    public void replace(Content content) throws IOException {
        write(content, true);
    }

    private void write(Content content, boolean replace) throws IOException {
        boolean exists = Files.exists(path);
        if (exists && !Files.isRegularFile(path)) {
            throw new IOException("Cannot write " + path + ", which is not an ordinary file.");
        }
        Path target = exists ? path.toRealPath() : path;
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            FileAttribute<?>[] access = ownerOnly || exists ? OwnerOnly.file(draft) : new FileAttribute<?>[0];
            try (FileChannel file = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), access)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
                content.writeTo(CloseShieldOutputStream.wrap(out));
                out.flush();
                file.force(false);
            }
            if (replace) {
                if (exists && !ownerOnly) {
                    copyPermissions(target, draft);
                }
                moveOver(draft, target);
            } else {
                Files.move(draft, target);
            }
        } catch (FileAlreadyExistsException e) {
            throw new FileAlreadyExistsException(null, null, path + " already exists.");
        } catch (IOException e) {
            String cause = e instanceof NoSuchFileException ? "its folder does not exist" : FileTrouble.of(e);
            throw new IOException("Cannot write " + path + ": " + cause + ".", e);
        } finally {
            draft.toFile().delete();
        }
    }

    private static void moveOver(Path draft, Path target) throws IOException {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            // The folder has just taken the draft, so this is Windows, which gives both causes as a denial.
            throw new IOException("another program has it open, or it is read-only", e);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view != null) {
            view.setPermissions(Files.getPosixFilePermissions(from));
        }
    }
}
