package dev.rewound.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyBindingsTest {
    @TempDir
    Path folder;

    @Test
    void everyActionHasItsOwnInputAtFirst() {
        KeyBindings bindings = open();
        for (ControlAction action : ControlAction.values()) {
            assertThat(bindings.action(bindings.of(action))).contains(action);
            assertThat(bindings.caption(action)).isNotBlank();
        }
    }

    @Test
    void takingAnInputSwapsTheTwoActionsAndIsRemembered() {
        assertThat(open().bind(ControlAction.JUMP, "MOUSE_PRIMARY")).contains(ControlAction.FIRE);
        assertThat(open().action("MOUSE_PRIMARY")).contains(ControlAction.JUMP);
        assertThat(open().action("SPACE")).contains(ControlAction.FIRE);
        open().reset();
        assertThat(open().action("SPACE")).contains(ControlAction.JUMP);
    }

    @Test
    void anInputInTheFileThatCannotBeBoundGivesTheUsualOne() {
        for (String text : new String[] {"", "banana", "ESCAPE", "MOUSE_NONE", "MOUSE_"}) {
            open().settings().set(Setting.binding("jump", "SPACE"), text);
            assertThat(open().of(ControlAction.JUMP)).as(text).isEqualTo("SPACE");
        }
    }

    @Test
    void anInputInTheFileMayBeInLowerCase() {
        open().settings().set(Setting.binding("jump", "SPACE"), "shift");
        assertThat(open().action("SHIFT")).contains(ControlAction.JUMP);
    }

    @Test
    void aKeyBoundBeforeAnActionWasAddedKeepsItsMeaning() {
        for (String key : new String[] {"K", "T"}) {
            open().settings().set(Setting.binding("reset-clock", "R"), key);
            assertThat(open().action(key)).contains(ControlAction.RESET_CLOCK);
        }
    }

    private KeyBindings open() {
        return new KeyBindings(Settings.open(folder, problem -> {
            throw new AssertionError(problem);
        }));
    }
}
