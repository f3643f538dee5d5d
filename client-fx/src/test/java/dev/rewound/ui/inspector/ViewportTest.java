package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.inspector.model.InspectorAction;
import dev.rewound.ui.inspector.shot.Layer;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.StageView;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.theme.User;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;

class ViewportTest extends InspectorWindow {
    /** As Unreal would log it: Z up, left-handed, in centimetres. */
    private static final ShootingRange UNREAL = new ShootingRange(true, true, 100, 0, 0);

    private Vec3 head(Layer layer) {
        return Screen.read(() ->
                inspector.model.selection.shot().get().placements().get(layer).head());
    }

    private void openUnreal(String more) throws IOException {
        open(UNREAL.text() + more);
        Screen.run(() -> inspector.model.choose(0));
        settle();
    }

    @Test
    void pointingAtAHitboxTellsItsPlaceInEachLayerInTheGamesAxesAndAClickPinsIt() throws IOException {
        openUnreal(ShootingRange.line(
                "{'obstacle':{'name':'crate_7','box':{'center':[1100,200,30],'halfSize':[30,30,30]}}}"));

        mouseOn(head(Layer.SEEN), MouseEvent.MOUSE_MOVED);
        assertThat(user().reads())
                .containsSubsequence(
                        "Bo · head", "Shooter saw", "1000, 380, 170", "At arrival", "1000, 500, 170  (1.2 m off)");

        mouseOn(new Vec3(11, 0.3, 2), MouseEvent.MOUSE_CLICKED);
        popup("#pinned").press("#copy-pinned");
        assertThat(clipboard()).isEqualTo("crate_7\nIn every layer: 1100, 200, 30");
    }

    @Test
    void theRulerMeasuresBetweenClicksOrBetweenHitboxesSteppedToByKey() throws IOException {
        openUnreal("");

        key(KeyCode.L, KeyCode.H, KeyCode.ENTER, KeyCode.H, KeyCode.ENTER);
        assertThat(user().reads()).contains("70 units (0.7 m)", "0, 0, -70");

        // Both clicks are near a marker: the impact on the torso, and the ring where the server's ray passed.
        for (Layer layer : List.of(Layer.SEEN, Layer.REWOUND)) {
            Vec3 contact = Screen.read(() -> inspector
                    .model
                    .selection
                    .shot()
                    .get()
                    .placements()
                    .get(layer)
                    .onRay());
            mouseOn(contact.plus(new Vec3(0, 0.02, 0)), MouseEvent.MOUSE_CLICKED);
        }
        assertThat(user().reads()).contains("970, 380, 100", "30 units (0.3 m)");

        key(KeyCode.ESCAPE);
        assertThat(inspector.model.ruler.on.get()).isFalse();
        assertThat(backs).hasValue(0);
    }

    @Test
    void theCameraPansAndFliesFreeUntilTheShotIsFramedAgain() throws IOException {
        openOnFirstShot();
        StageView stage = stage();
        Camera framed = Screen.read(() -> Screen.camera(stage));

        Screen.run(() -> InspectorAction.PAN_RIGHT.run(inspector.model));
        settle();
        Camera panned = Screen.read(() -> Screen.camera(stage));
        assertThat(panned.eye().minus(framed.eye()).unit().dot(framed.right())).isCloseTo(1, within(1e-9));

        user().press("#camera-free");
        user().press("#camera-free");
        assertThat(((ToggleButton) inspector.lookup("#camera-free")).isSelected())
                .as("one is always selected")
                .isTrue();
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.LEFT, true, false, false, false));
        assertThat(Screen.read(() -> Screen.camera(stage)).eye())
                .as("it turns on the spot")
                .isEqualTo(panned.eye());
        assertThat(Screen.read(() -> Screen.camera(stage)).yaw()).isNotEqualTo(panned.yaw());

        mouseOn(head(Layer.SEEN), MouseEvent.MOUSE_PRESSED);
        key(KeyCode.S);
        User.until(
                "flight",
                () -> Screen.camera(stage)
                                .eye()
                                .minus(panned.eye())
                                .dot(Screen.camera(stage).forward())
                        < -0.05);
        mouseOn(head(Layer.SEEN), MouseEvent.MOUSE_RELEASED);
        assertThat(inspector.model.summaryShown.get())
                .as("S flew, and did not open the summary")
                .isFalse();

        key(KeyCode.R);
        assertThat(Screen.read(() -> Screen.camera(stage))).isEqualTo(framed);
    }
}
