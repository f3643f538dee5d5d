package dev.rewound.ui.app;

import com.google.common.base.Throwables;
import dev.rewound.address.Address;
import dev.rewound.ui.theme.Placeholder;
import dev.rewound.ui.theme.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Starts JavaFX and the window. Each method returns the exit status once the window has closed. */
public final class Launcher {
    private Launcher() {}

    public static int openMenu() {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(Placeholder.loading("Rewound", ""), 1024, 640));
                Theme.DARK.applyTo(stage.getScene());
                stage.setOnHidden(event -> status.complete(0));
                stage.show();
            });
        } catch (RuntimeException e) {
            System.err.println(
                    "The window cannot open: " + Throwables.getRootCause(e).getMessage());
            return 1;
        }
        return status.join();
    }

    public static int join(Address address) {
        return openMenu();
    }

    public static int inspect(List<Path> files) {
        return openMenu();
    }
}
