package dev.rewound.ui.match.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.controls.KeyBindings;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.theme.User;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;

class PointerLockTest implements PointerLock.Pointer {
    private static final Bounds WINDOW = new BoundingBox(100, 100, 800, 600);
    private static final Point2D MIDDLE = new Point2D(500, 400);

    private final PointerLock lock = new PointerLock(this);
    private Point2D position = MIDDLE;
    private int delayFrames;
    private int framesUntilMove;

    /** Some systems move the pointer at once, and others a frame or two later. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void movingThePointerBackIsNeverTakenForMovement(int delay) {
        delayFrames = delay;
        frame(0);
        for (int i = 0; i < 100; i++) {
            assertThat(frame(20)).isEqualTo(new Point2D(20, 0));
            assertThat(WINDOW.contains(position)).isTrue();
        }
        assertThat(lock.hasFailed()).isFalse();
    }

    @Test
    void aFastFlickIsCountedWhole() {
        frame(0);
        assertThat(Stream.of(150, 200, -400, 90).map(this::frame))
                .extracting(Point2D::getX)
                .containsExactly(150.0, 200.0, -400.0, 90.0);
    }

    @Test
    void aClickCountsTheMovementUpToItAndTheNextFrameTheRest() {
        frame(0);
        assertThat(lock.movedTo(MIDDLE.add(30, 0)).getX()).isEqualTo(30);
        assertThat(frame(100).getX()).isEqualTo(70);
        assertThat(lock.movedTo(MIDDLE.add(98, 0)))
                .as("a click from before the move back")
                .isEqualTo(Point2D.ZERO);
    }

    @Test
    void aPointerOutsideTheWindowIsLeftAlone() {
        position = new Point2D(500, 90);
        assertThat(frame(40)).isEqualTo(Point2D.ZERO);
        assertThat(position).isEqualTo(new Point2D(540, 90));
        assertThat(lock.isLocked()).isFalse();
    }

    @Test
    void aPointerThatCannotBeMovedFallsBackToCursorAim(@TempDir Path folder) throws Exception {
        FxToolkit.registerPrimaryStage();
        delayFrames = Integer.MAX_VALUE;
        Settings settings = Settings.open(folder, problem -> {});
        InputState input = new InputState(settings);
        List<String> heard = new ArrayList<>();
        Region screen = new Region();
        Stage window = Screen.read(() -> Screen.show(screen, 800, 600));
        MatchInput devices = Screen.read(() -> new MatchInput(
                screen,
                screen,
                new KeyBindings(settings),
                input,
                new MatchInput.Listener() {
                    @Override
                    public void pressed(ControlAction action) {}

                    @Override
                    public void escaped() {}

                    @Override
                    public void mouseLookFailed() {
                        heard.add("failed");
                    }
                },
                lock));
        Screen.run(screen::requestFocus);
        User.until("the focus", screen::isFocused);

        Screen.run(() -> {
            position = screen.localToScreen(20, 20);
            IntStream.range(0, 100).forEach(frame -> devices.poll(true));
            window.close();
        });
        assertThat(input.isMouseLook()).isFalse();
        assertThat(heard).containsExactly("failed");
        assertThat(settings.get(Setting.CURSOR_AIM)).isFalse();
    }

    private Point2D frame(int right) {
        if (framesUntilMove > 0 && --framesUntilMove == 0) {
            position = MIDDLE;
        }
        position = position.add(right, 0);
        return lock.hold(WINDOW);
    }

    @Override
    public Point2D position() {
        return position;
    }

    @Override
    public void moveTo(Point2D to) {
        framesUntilMove = delayFrames;
        position = delayFrames == 0 ? to : position;
    }
}
