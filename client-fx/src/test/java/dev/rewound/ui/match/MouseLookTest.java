package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.settings.Setting;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MouseLookTest extends MatchFixture {
    @BeforeEach
    void play() {
        enter("ClockLab", Link.NONE);
        centrePointer();
    }

    @Test
    void theMouseTurnsTheCameraWithoutEndAboutAFixedCrosshair() {
        double yaw = Screen.camera(stage).yaw();
        for (int i = 0; i < 12; i++) {
            turn(300, 0);
        }
        assertThat(yaw - Screen.camera(stage).yaw()).isGreaterThan(2 * Math.PI);
        assertThat(stage.getCursor()).isEqualTo(Cursor.NONE);
        assertThat(props(Prop.Marker.class))
                .isNotEmpty()
                .allSatisfy(marker -> assertThat(stage.projection()
                                .project(marker.at())
                                .orElseThrow()
                                .distance(512, 320))
                        .isLessThan(1));
    }

    @Test
    void sensitivityInvertAndFieldOfViewHoldAtOnce() {
        Point2D usual = turn(40, 40);
        double fieldOfView = Screen.camera(stage).fieldOfView();
        assertThat(usual.getY()).as("down is down").isNegative();

        Screen.run(() -> {
            settings.set(Setting.SENSITIVITY_PERCENT, 200);
            settings.set(Setting.INVERT_LOOK, true);
            settings.set(Setting.FIELD_OF_VIEW_DEGREES, 110);
        });
        assertThat(turn(40, 40).distance(2 * usual.getX(), -2 * usual.getY())).isLessThan(1e-9);
        assertThat(Screen.camera(stage).fieldOfView()).isGreaterThan(1.4 * fieldOfView);
    }

    @Test
    void thePointerIsFreeWithoutTheFocusAndUnderCursorAim() {
        type(KeyCode.L);
        assertFree();
        type(KeyCode.ESCAPE);
        centrePointer();
        assertThat(turn(40, 0).getX()).isNegative();

        Screen.run(() -> settings.set(Setting.CURSOR_AIM, true));
        assertFree();
    }

    @Test
    void theKeysUnderTheLeftHandRunOnAnAzertyKeyboardToo() {
        assertThat(run(KeyCode.Z).dot(run(KeyCode.W))).isGreaterThan(0.99);
        assertThat(run(KeyCode.Q).dot(run(KeyCode.A))).isGreaterThan(0.99);
    }

    private void assertFree() {
        centrePointer();
        Point2D before = Screen.read(() -> new Robot().getMousePosition());
        assertThat(turn(200, 0).magnitude()).isZero();
        assertThat(Screen.read(() -> new Robot().getMousePosition())).isEqualTo(before.add(200, 0));
    }

    /** The change of the camera's yaw and pitch. */
    private Point2D turn(double right, double down) {
        return Screen.read(() -> {
            Camera before = Screen.camera(stage);
            moveMouse(right, down);
            step();
            return new Point2D(
                    Screen.camera(stage).yaw() - before.yaw(),
                    Screen.camera(stage).pitch() - before.pitch());
        });
    }

    private Vec3 run(KeyCode code) {
        Vec3 start = figure(me).position();
        Screen.run(() -> key(KeyEvent.KEY_PRESSED, code));
        play(0.2);
        Screen.run(() -> key(KeyEvent.KEY_RELEASED, code));
        play(0.2);
        return figure(me).position().minus(start).unit();
    }
}
