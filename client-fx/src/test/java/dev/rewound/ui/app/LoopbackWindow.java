package dev.rewound.ui.app;

import dev.rewound.lan.LocalNetwork;
import java.nio.file.Path;
import javafx.stage.Stage;

/** The real window at its menu, hosting on loopback alone. */
public final class LoopbackWindow {
    private LoopbackWindow() {}

    public static AppWindow open(Stage stage, Path home) {
        return new AppWindow(stage, home, "127.0.0.1", LocalNetwork.load(), Navigator::showMenu);
    }
}
