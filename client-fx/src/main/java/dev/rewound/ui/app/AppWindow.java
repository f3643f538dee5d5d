package dev.rewound.ui.app;

import dev.rewound.address.Address;
import dev.rewound.desktop.AppleEvents;
import dev.rewound.lan.LocalNetwork;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Overlay;
import dev.rewound.ui.theme.Theme;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The one window: its size and theme, files dropped on it, and how it closes. It belongs to the JavaFX thread. */
public final class AppWindow implements AppleEvents.Receiver {
    private static final int CLOSING_SECONDS = 3;

    private final Stage stage;
    private final Overlay overlay = new Overlay();
    private final Settings settings;
    private final Network network;
    private final Navigator navigator;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private Theme theme;

    /** {@code hostOn} is the address that a lobby for other machines listens on, and {@code first} opens the first screen. */
    AppWindow(Stage stage, Path home, String hostOn, LocalNetwork localNetwork, Consumer<Navigator> first) {
        this.stage = stage;
        settings = Settings.open(home, overlay::notice);
        network = new Network(home, hostOn, localNetwork);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();

        double width = Math.min(screen.getWidth(), Math.max(Overlay.LEAST_WIDTH, settings.get(Setting.WINDOW_WIDTH)));
        double height =
                Math.min(screen.getHeight(), Math.max(Overlay.LEAST_HEIGHT, settings.get(Setting.WINDOW_HEIGHT)));
        Scene scene = new Scene(overlay, width, height);
        // The fill shows until the first screen is drawn, and would be white.
        scene.fillProperty()
                .bind(overlay.backgroundProperty()
                        .map(back -> back.getFills().get(0).getFill()));
        theme = chosenTheme();
        theme.applyTo(scene);
        settings.onChange(this::followTheme);

        navigator = new Navigator(overlay, settings, network, stage::hide);
        acceptDrops(scene, navigator);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F11) {
                stage.setFullScreen(!stage.isFullScreen());
            }
        });
        // Escape belongs to the menus.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        stage.setScene(scene);
        stage.setTitle("Rewound");

        stage.setMinWidth(Math.min(screen.getWidth(), Overlay.LEAST_WIDTH));
        stage.setMinHeight(Math.min(screen.getHeight(), Overlay.LEAST_HEIGHT));

        stage.setOnCloseRequest(event -> {
            event.consume();
            navigator.quit();
        });
        stage.setOnHiding(event -> {
            navigator.leaveScreen();
            rememberSize();
            closed.complete(true);
        });
        first.accept(navigator);
        stage.show();
        // Only now, because under some X11 window managers a size that is asked for before showing is lost.
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(settings.get(Setting.WINDOW_MAXIMIZED) || screen.getHeight() < Overlay.LEAST_HEIGHT);
        // The image decoders need not hold up the first frame.
        FrameTimer.afterFirstFrames(() -> stage.getIcons().add(new Image("dev/rewound/ui/app/icon.png")));
    }

    @Override
    public void openInvite(String invite) {
        Platform.runLater(() -> {
            try {
                Address address = Address.parse(invite);
                navigator.onceAgreed(() -> navigator.join(address));
            } catch (IllegalArgumentException e) {
                overlay.notice(String.valueOf(e.getMessage()));
            }
        });
    }

    @Override
    public void openFiles(List<Path> files) {
        Platform.runLater(() -> navigator.onceAgreed(() -> navigator.inspect(files)));
    }

    @Override
    public void quit() {
        Platform.runLater(navigator::quit);
    }

    /** Returns once the window is closed, its port is free and its recording is whole. Not for the JavaFX thread. */
    public void awaitClosed() {
        closed.join();
        network.close();
    }

    /** Closes the window without asking, from another thread. It waits only briefly for a window that hangs. */
    void closeNow() {
        Platform.runLater(stage::hide);
        closed.completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Ends the server, and so finishes its recording, even while the window is open. For a shutdown hook. */
    void closeNetwork() {
        network.close();
    }

    private void rememberSize() {
        settings.set(Setting.WINDOW_MAXIMIZED, stage.isMaximized());
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            settings.set(Setting.WINDOW_WIDTH, (int) stage.getWidth());
            settings.set(Setting.WINDOW_HEIGHT, (int) stage.getHeight());
        }
    }

    private Theme chosenTheme() {
        return settings.get(Setting.LIGHT_THEME) ? Theme.LIGHT : Theme.DARK;
    }

    private void followTheme() {
        if (theme != chosenTheme()) {
            theme = chosenTheme();
            theme.applyTo(stage.getScene());
        }
    }

    private static void acceptDrops(Scene scene, Navigator navigator) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !navigator.inLobby()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            navigator.inspect(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }
}
