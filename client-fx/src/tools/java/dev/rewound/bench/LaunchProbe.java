package dev.rewound.bench;

import dev.rewound.cli.Rewound;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.stage.Window;

/**
 * One launch for {@link LaunchBench}, in a process of its own: {@code practice}, {@code host} or {@code join ADDRESS}. It
 * prints the milliseconds from the last button to a drawn lobby. The app's build runs {@code tour}, which ends by itself.
 */
final class LaunchProbe {
    /** A quick player's time from seeing the menu or a dialog to pressing its button. */
    private static final long PAUSE_NANOS = 2_000_000_000L;

    private LaunchProbe() {}

    public static void main(String[] args) {
        Window.getWindows().addListener((ListChangeListener<Window>) opened -> {
            if (Window.getWindows().size() == 1) {
                Scene scene = Window.getWindows().get(0).getScene();
                whenDrawn(() -> true, () -> firstFrame(scene, args));
            }
        });
        Rewound.main(new String[0]);
    }

    private static void firstFrame(Scene scene, String[] args) {
        if (args[0].equals("practice")) {
            afterAPause(() -> pressForLobby(scene, "#practice"));
        } else if (args[0].equals("tour")) {
            tour(scene);
        } else if (args[0].equals("host") || args[0].equals("join")) {
            press(scene, "#".concat(args[0]));
            afterAPause(() -> confirm(scene, args));
        }
    }

    private static void afterAPause(Runnable then) {
        long startNanos = System.nanoTime();
        whenDrawn(() -> System.nanoTime() - startNanos > PAUSE_NANOS, then);
    }

    /** The menu, a practice match and the inspector on the sample, which load most classes that the app will need. */
    private static void tour(Scene scene) {
        whenDrawn(() -> scene.lookup("#skin-fox") != null, () -> press(scene, "#sample"));
        whenDrawn(() -> scene.lookup(".table-cell") != null, () -> {
            press(scene, "#back");
            press(scene, "#practice");
        });
        whenDrawn(() -> scene.lookup("#start-now") != null, () -> afterAPause(() -> press(scene, "#start-now")));
        whenDrawn(() -> scene.lookup("#match") != null, () -> afterAPause(scene.getWindow()::hide));
    }

    private static void press(Scene scene, String button) {
        ((Button) scene.lookup(button)).fire();
    }

    private static void confirm(Scene scene, String[] args) {
        if (args[0].equals("host")) {
            ((TextField) scene.lookup("#port")).setText("0");
            ((CheckBox) scene.lookup("#this-machine-only")).setSelected(true);
        } else {
            ((TextField) scene.lookup("#address")).setText(args[1]);
        }
        pressForLobby(scene, "#confirm");
    }

    private static void pressForLobby(Scene scene, String button) {
        long pressedNanos = System.nanoTime();
        press(scene, button);
        whenDrawn(
                () -> scene.lookup("#lobby") != null,
                () -> System.out.println((System.nanoTime() - pressedNanos) / 1e6));
    }

    /** A snapshot queues behind the frame on the render thread, so it returns once that frame is drawn. */
    private static void whenDrawn(BooleanSupplier condition, Runnable then) {
        new AnimationTimer() {

            @Override
            public void handle(long nanos) {
                if (condition.getAsBoolean()) {
                    stop();
                    Platform.runLater(() -> {
                        new Pane().snapshot(null, null);
                        then.run();
                    });
                }
            }
        }.start();
    }
}
