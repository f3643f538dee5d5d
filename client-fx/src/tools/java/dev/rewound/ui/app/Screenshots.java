package dev.rewound.ui.app;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.theme.Pictures;
import dev.rewound.ui.theme.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.testfx.api.FxToolkit;

/** Plays a practice match in the real window, with no display, and saves the README's pictures to the given folder. */
public final class Screenshots {
    private Screenshots() {}

    public static void main(String[] args) throws Exception {
        System.setProperty("testfx.robot", "glass");
        System.setProperty("testfx.headless", "true");
        System.setProperty("prism.order", "sw");
        System.setProperty("headless.geometry", "1920x1200-32");
        Path folder = Files.createDirectories(Path.of(args[0]));
        Path home = Files.createTempDirectory("rewound-screenshots");
        Files.writeString(
                home.resolve("settings.properties"), "name=Ada\nskin=fox\ncontrols.seen=true\nsound.muted=true");
        Stage stage = FxToolkit.registerPrimaryStage();
        try {
            AppWindow window = Screen.read(() -> LoopbackWindow.open(stage, home));
            tour(new User(stage.getScene()), folder);
            Screen.run(stage::hide);
            window.awaitClosed();
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
            Platform.exit();
        }
    }

    private static void tour(User user, Path folder) throws IOException {
        user.find("#name");
        save(user, 6, folder.resolve("menu.png"));

        user.press("#sample");
        user.find("#sentence");
        save(user, 4, folder.resolve("inspector.png"));
        broadcast(user, folder);
        user.press("#back");

        user.press("#practice");
        user.waitToRead("PLAYERS  4");
        user.press("#hold");
        user.press("#add-bot");
        user.fill("#chat-input", "Last one to the pillars loses.");
        user.key("#chat-input", KeyCode.ENTER);
        user.waitToRead("PLAYERS  5");
        user.press("#hold");
        save(user, 3, folder.resolve("lobby.png"));

        for (int bots = 0; bots < 3; bots++) {
            user.press("#add-bot");
        }
        user.find("#match");
        save(user, 3, folder.resolve("match.png"));
    }

    /** The sample match as a broadcast, and then the replay of its longest shot, stopped where it lands. */
    private static void broadcast(User user, Path folder) throws IOException {
        user.press("#watch");
        save(user, 3, folder.resolve("broadcast.png"));
        user.press("#live");
        user.press("#moment-2");
        save(user, 4, folder.resolve("replay.png"));
        user.key("#spectator", KeyCode.ESCAPE);
        user.press("#back");
    }

    /** The wait lets animations settle and the action begin. */
    private static void save(User user, int afterSeconds, Path file) throws IOException {
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(afterSeconds));
        Image image = Screen.read(() -> user.scene().snapshot(null));
        ImageIO.write(Pictures.opaque(image), "png", file.toFile());
    }
}
