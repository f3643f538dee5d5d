package dev.rewound.ui.stage;

import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.Theme;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.testfx.util.WaitForAsyncUtils;

/** What tests of anything drawn need: a themed window, the JavaFX thread, and the colour of a pixel. */
public final class Screen {
    private Screen() {}

    /** A window of its own, since the primary one keeps its size from class to class. */
    public static Stage show(Node content, int width, int height) {
        Scene scene = new Scene(new StackPane(content), width, height);
        Theme.DARK.applyTo(scene);
        // Under some window managers a decorated window loses its size as it opens.
        Stage window = new Stage(StageStyle.UNDECORATED);
        window.setScene(scene);
        window.show();
        window.requestFocus();
        return window;
    }

    public static <T> T read(Callable<T> reading) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, reading);
    }

    public static void run(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(60_000, action);
    }

    /** Sends an event of the primary button, at a point of the scene. On the JavaFX thread. */
    public static void mouse(Node target, EventType<MouseEvent> type, Point2D at) {
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED);
        Point2D onScreen = target.localToScreen(target.sceneToLocal(at));
        target.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                onScreen.getX(),
                onScreen.getY(),
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                true,
                null));
    }

    public static Color pixel(Node node, Point2D at) {
        return read(() -> {
            Point2D inScene = node.localToScene(at);
            return node.getScene().snapshot(null).getPixelReader().getColor((int) inScene.getX(), (int) inScene.getY());
        });
    }

    public static Camera camera(StageView stage) {
        return stage.camera;
    }

    public static List<Prop> props(StageView stage) {
        return stage.props;
    }

    /** How many pictures the stage has painted since this was first asked. */
    public static long paintings(StageView stage) {
        AtomicLong count = (AtomicLong) stage.getProperties().computeIfAbsent("paintings", key -> {
            AtomicLong fresh = new AtomicLong();
            stage.stale.subscribe((before, stale) -> fresh.addAndGet(stale ? 0 : 1));
            return fresh;
        });
        return count.get();
    }
}
