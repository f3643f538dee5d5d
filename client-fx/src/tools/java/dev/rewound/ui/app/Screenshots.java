package dev.rewound.ui.app;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.theme.User;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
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
            AppWindow window = Screen.read(() -> new AppWindow(stage, home, "127.0.0.1"));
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

    /** The wait lets animations settle and the action begin. */
    private static void save(User user, int afterSeconds, Path file) throws IOException {
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(afterSeconds));
        Image image = Screen.read(() -> user.scene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(picture, "png", file.toFile());
    }
}
