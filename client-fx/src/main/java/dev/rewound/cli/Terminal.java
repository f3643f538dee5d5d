package dev.rewound.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether a person is watching this process's streams. Java 17 can tell only for input and output together. */
final class Terminal {
    private Terminal() {}

    static boolean showsOutput() {
        return isTerminal(1);
    }

    static boolean showsErrors() {
        return isTerminal(2);
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean isTerminal(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString()
                    .matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }
}
