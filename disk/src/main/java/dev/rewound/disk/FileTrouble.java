package dev.rewound.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** The JDK's file exceptions give only a path as their message. */
public final class FileTrouble {
    private FileTrouble() {}

    /** The cause as a clause, without the path. */
    public static String of(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (e instanceof FileAlreadyExistsException) {
            return "that is not a folder";
        }
        return String.valueOf(e instanceof FileSystemException file ? file.getReason() : e.getMessage())
                .toLowerCase(Locale.ROOT);
    }
}
