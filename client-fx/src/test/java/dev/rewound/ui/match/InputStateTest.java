package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.stage.raster.Projection;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class InputStateTest {
    private final InputState pilot = new InputState();

    @Test
    void runningIsRelativeToTheCameraHoweverItIsTurned() {
        for (int i = 0; i < 9; i++) {
            pilot.orbit().turn(0.8, 0);
            assertThat(onScreen(ControlAction.FORWARD).getY()).isNegative();
            assertThat(onScreen(ControlAction.FORWARD).getX()).isCloseTo(0, within(1e-6));
            assertThat(onScreen(ControlAction.BACK).getY()).isPositive();
            assertThat(onScreen(ControlAction.LEFT).getX()).isNegative();
            assertThat(onScreen(ControlAction.RIGHT).getX()).isPositive();
        }
    }

    @Test
    void turningLeftBringsWhatWasAheadToTheRight() {
        pilot.press(ControlAction.TURN_LEFT);
        Projection turned = new Projection(pilot.follow(Vec3.ZERO, 0.1), 800, 600);
        assertThat(turned.project(new Vec3(0, 0, 20)).orElseThrow().getX()).isGreaterThan(450);
    }

    @Test
    void aClickBetweenTwoFramesFiresOnce() {
        pilot.press(ControlAction.FIRE);
        pilot.release(ControlAction.FIRE);
        assertThat(pilot.fires()).isTrue();
        pilot.endFrame();
        assertThat(pilot.fires()).isFalse();
    }

    @Test
    void releasingEverythingStandsStill() {
        pilot.press(ControlAction.FORWARD);
        pilot.press(ControlAction.JUMP);
        pilot.press(ControlAction.CROUCH);
        pilot.releaseAll();
        Controls controls = pilot.controls(Vec3.ZERO);
        assertThat(controls.move().length()).isZero();
        assertThat(controls.jump() || controls.crouch()).isFalse();
    }

    @Test
    void theKeysMoveTheCursorAndKeepItInThePicture() {
        pilot.press(ControlAction.AIM_RIGHT);
        pilot.press(ControlAction.AIM_UP);
        pilot.follow(Vec3.ZERO, 10);
        assertThat(pilot.cursor()).isEqualTo(new Point2D(1, 0));
    }

    @Test
    void aNewLifeStartsFacingTheMiddle() {
        pilot.spawnAt(new Vec3(9, 0, -4));
        assertThat(new Projection(pilot.camera(), 800, 600)
                        .project(Vec3.ZERO)
                        .orElseThrow()
                        .getX())
                .isCloseTo(400, within(1e-6));
    }

    private Point2D onScreen(ControlAction action) {
        pilot.releaseAll();
        pilot.press(action);
        Projection projection = new Projection(pilot.camera(), 800, 600);
        return projection
                .project(pilot.controls(Vec3.ZERO).move())
                .orElseThrow()
                .subtract(projection.project(Vec3.ZERO).orElseThrow());
    }
}
