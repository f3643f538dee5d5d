package dev.rewound.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.settings.Settings;
import dev.rewound.ui.stage.Screen;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

class ControlsEditorTest extends ApplicationTest {
    @TempDir
    Path folder;

    private KeyBindings bindings;
    private Stage window;

    @Override
    public void start(Stage primary) {
        bindings = new KeyBindings(Settings.open(folder, problem -> {}));
        window = Screen.show(new ControlsEditor(bindings.settings()), 800, 420);
    }

    @AfterEach
    void closeWindow() {
        Screen.run(window::close);
    }

    @Test
    void spaceCanBeBoundFromTheKeyboardAlone() {
        Screen.run(() -> lookup("#bind-crouch").query().requestFocus());
        type(KeyCode.SPACE).type(KeyCode.SPACE);
        assertThat(caption("crouch")).isEqualTo("Space");
        assertThat(caption("jump")).isEqualTo("C");
    }

    @Test
    void aMouseButtonCanBeBoundAndEscapeKeepsTheOldInput() {
        clickOn("#bind-jump").clickOn(MouseButton.PRIMARY);
        assertThat(caption("jump")).isEqualTo("Left click");
        clickOn("#bind-chat").type(KeyCode.ESCAPE);
        assertThat(caption("chat")).isEqualTo("Enter");
        assertThat(bindings.of(ControlAction.JUMP)).isEqualTo("MOUSE_PRIMARY");
    }

    @Test
    void aLetterThatJavaFxHasNoCodeForCanBeBound() {
        clickOn("#bind-jump");
        Screen.run(() -> lookup("#bind-jump")
                .query()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "é", KeyCode.UNDEFINED, false, false, false, false)));
        assertThat(caption("jump")).isEqualTo("É");
    }

    @Test
    void oneButtonPutsEveryKeyWhereAnAzertyKeyboardHasIt() {
        clickOn("#azerty");
        assertThat(Stream.of("forward", "left", "turn-left", "zoom-in").map(this::caption))
                .containsExactly("Z", "Q", "A", "W");
    }

    private String caption(String action) {
        return Screen.read(() -> lookup("#bind-" + action).queryAs(Button.class).getText());
    }
}
