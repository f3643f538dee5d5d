package dev.rewound.ui.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Most of the wait for a screen's first frame is reading and verifying classes, one after another. This thread does it
 * ahead, on another core. It initialises nothing, so it cannot deadlock with the thread that does. The tool
 * {@code bench.PreloadLists} writes the lists; one that is out of date only saves less.
 */
final class Preloader extends Thread {
    private final String list;

    Preloader(String list) {
        super("rewound-preloader");
        this.list = list;
        setDaemon(true);
    }

    @Override
    public void run() {
        try (InputStream names = Objects.requireNonNull(Preloader.class.getResourceAsStream(list))) {
            for (String name : new String(names.readAllBytes(), UTF_8).split("\n", -1)) {
                link(name.strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void link(String name) {
        try {
            // Reflection makes the JVM link, and so verify, the class.
            var unused =
                    Class.forName(name, false, Preloader.class.getClassLoader()).getFields();
        } catch (ClassNotFoundException | LinkageError e) {
            // The list is only a hint, and may name a class of another platform or version.
        }
    }
}
