package dev.rewound.ui.app;

import com.google.common.base.Throwables;
import dev.rewound.address.Address;
import dev.rewound.desktop.AccentPicker;
import dev.rewound.desktop.AppleEvents;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.serve.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and the window. Each method returns the exit status once the window has closed. */
public final class Launcher {
    private static final String EVERY_ADAPTER = "0.0.0.0";
    private static final String WRONG_SYSTEM =
            "This jar holds JavaFX for another system; use the one built for this one.";

    /** A logger keeps its filter only while it is held. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    public static int openMenu() {
        return run(Navigator::showMenu);
    }

    public static int join(Address address) {
        return run(navigator -> navigator.join(address));
    }

    public static int inspect(List<Path> files) {
        return run(navigator -> navigator.inspect(files));
    }

    private static int run(Consumer<Navigator> first) {
        // Left to find out for itself, JavaFX prints three stack traces.
        if (!Platform.class.getModule().isNamed()
                && Platform.class.getResource("/" + System.mapLibraryName("glass")) == null) {
            System.err.println(WRONG_SYSTEM);
            return 1;
        }
        Path home;
        try {
            home = Home.folder();
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage());
            return 1;
        }
        // JavaFX warns about running from the class path, which is how one jar can hold everything.
        // A long table that is scrolled to its end logs a false alarm about its own row count.
        JAVAFX_LOG.setLevel(Level.WARNING);
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX"));
        CompletableFuture<AppWindow> window = new CompletableFuture<>();
        AccentPicker.turnOff();
        AppleEvents.forwardTo(window);
        try {
            window.completeAsync(
                    () -> new AppWindow(new Stage(), home, EVERY_ADAPTER, LocalNetwork.load(), first),
                    Platform::startup);
        } catch (RuntimeException e) {
            System.err.println(whyNoWindow(e));
            return 1;
        }
        AppWindow opened = window.join();
        AtomicInteger status = new AtomicInteger();
        StopSignals.handle(signalled -> {
            status.set(signalled);
            opened.closeNow();
        });
        // So that a recording is whole however else the process ends, as at a logout.
        Runtime.getRuntime().addShutdownHook(new Thread(opened::closeNetwork));
        opened.awaitClosed();
        return status.get();
    }

    private static String whyNoWindow(Throwable failure) {
        String cause = String.valueOf(Throwables.getRootCause(failure).getMessage());
        if (cause.contains("DISPLAY")) {
            return "There is no display to open the window on; serve, bots and report work without one.";
        }
        if (cause.contains("GTK")) {
            return "The window needs GTK 3, which is not installed (on Debian and Ubuntu: libgtk-3-0).";
        }
        if (cause.contains("No toolkit")) {
            return WRONG_SYSTEM;
        }
        return "The window cannot open: " + cause;
    }
}
