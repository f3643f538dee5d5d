package dev.rewound.desktop;

import java.awt.Desktop;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** macOS gives an app its links and files as events, not as arguments. JavaFX does not pass them on, but AWT does. */
public final class AppleEvents {
    /** What the user asked of the app. It is called on any thread. */
    public interface Receiver {
        void openInvite(String invite);

        void openFiles(List<Path> files);

        void quit();
    }

    private AppleEvents() {}

    /**
     * Must come before JavaFX starts, because the events go to whichever toolkit started first. Those that come before
     * there is a receiver wait for it. Only the packaged app gets any, so a jar does not start AWT.
     */
    public static void forwardTo(CompletionStage<? extends Receiver> receiver) {
        if (!OperatingSystem.MAC || System.getProperty("jpackage.app-path") == null) {
            return;
        }
        Desktop desktop = Desktop.getDesktop();
        desktop.setOpenURIHandler(event ->
                receiver.thenAccept(app -> app.openInvite(event.getURI().toString())));
        desktop.setOpenFileHandler(event -> {
            // Started from a terminal, the app is also sent its own arguments as files, an address too.
            List<Path> files = event.getFiles().stream()
                    .filter(File::exists)
                    .map(File::toPath)
                    .toList();
            if (!files.isEmpty()) {
                receiver.thenAccept(app -> app.openFiles(files));
            }
        });
        desktop.setQuitHandler((event, response) -> {
            // The window may have to ask first, and ends the process itself.
            response.cancelQuit();
            receiver.thenAccept(Receiver::quit);
        });
    }
}
