package dev.rewound.ui.match.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Camera;
import java.nio.file.Path;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputStateTest {
    private Settings settings;
    private InputState input;

    @BeforeEach
    void aimWithTheCursor(@TempDir Path folder) {
        settings = Settings.open(folder, problem -> {});
        settings.set(Setting.CURSOR_AIM, true);
        input = new InputState(settings);
    }

    @Test
    void runningIsRelativeToTheCameraHoweverItIsTurned() {
        for (int i = 0; i < 9; i++) {
            input.view.orbit().turn(0.8, 0);
            assertThat(onScreen(ControlAction.FORWARD).getY()).isNegative();
            assertThat(onScreen(ControlAction.FORWARD).getX()).isCloseTo(0, within(1e-6));
            assertThat(onScreen(ControlAction.BACK).getY()).isPositive();
            assertThat(onScreen(ControlAction.LEFT).getX()).isNegative();
            assertThat(onScreen(ControlAction.RIGHT).getX()).isPositive();
        }
    }

    @Test
    void turningLeftBringsWhatWasAheadToTheRight() {
        input.press(ControlAction.TURN_LEFT);
        Projection turned = new Projection(input.follow(Vec3.ZERO, 0.1), 800, 600);
        assertThat(turned.project(new Vec3(0, 0, 20)).orElseThrow().getX()).isGreaterThan(450);
    }

    @Test
    void aTapBetweenTwoFramesJumpsOnce() {
        input.press(ControlAction.JUMP);
        input.release(ControlAction.JUMP);
        assertThat(input.controls(Vec3.ZERO).jump()).isTrue();
        input.endFrame();
        assertThat(input.controls(Vec3.ZERO).jump()).isFalse();
    }

    @Test
    void releasingEverythingStandsStill() {
        input.press(ControlAction.FORWARD);
        input.press(ControlAction.JUMP);
        input.press(ControlAction.CROUCH);
        input.releaseAll();
        Controls controls = input.controls(Vec3.ZERO);
        assertThat(controls.move().length()).isZero();
        assertThat(controls.jump() || controls.crouch()).isFalse();
    }

    @Test
    void theKeysMoveTheCursorAndKeepItInThePicture() {
        input.press(ControlAction.AIM_RIGHT);
        input.press(ControlAction.AIM_UP);
        Camera camera = input.follow(Vec3.ZERO, 10);
        assertThat(input.aim(camera, new Dimension2D(800, 600)))
                .isEqualTo(new Projection(camera, 800, 600).rayAt(800, 0));
    }

    @Test
    void aNewLifeStartsFacingTheMiddle() {
        input.spawnAt(new Vec3(9, 0, -4));
        assertThat(new Projection(input.view.camera(), 800, 600)
                        .project(Vec3.ZERO)
                        .orElseThrow()
                        .getX())
                .isCloseTo(400, within(1e-6));
    }

    @Test
    void lookingUpNeverPutsTheCameraUnderTheGround() {
        input.setMouseLook(true);
        input.view.orbit().zoom(100);
        input.look(new Point2D(0, -5_000));
        Camera camera = input.follow(Vec3.ZERO, 0);
        assertThat(camera.pitch()).isGreaterThan(0.9);
        assertThat(camera.eye().y()).isPositive();
    }

    private Point2D onScreen(ControlAction action) {
        input.releaseAll();
        input.press(action);
        Projection projection = new Projection(input.view.camera(), 800, 600);
        return projection
                .project(input.controls(Vec3.ZERO).move())
                .orElseThrow()
                .subtract(projection.project(Vec3.ZERO).orElseThrow());
    }
}
