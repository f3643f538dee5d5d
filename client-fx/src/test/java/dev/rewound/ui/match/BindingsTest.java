package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BindingsTest {
    @TempDir
    Path folder;

    @Test
    void everyActionHasItsOwnInputAtFirst() {
        Bindings bindings = open();
        for (Action action : Action.values()) {
            assertThat(bindings.action(bindings.of(action))).contains(action);
            assertThat(bindings.caption(action)).isNotBlank();
        }
    }

    @Test
    void takingAnInputSwapsTheTwoActionsAndIsRemembered() {
        assertThat(open().bind(Action.JUMP, "MOUSE_PRIMARY")).contains(Action.FIRE);
        assertThat(open().action("MOUSE_PRIMARY")).contains(Action.JUMP);
        assertThat(open().action("SPACE")).contains(Action.FIRE);
        open().reset();
        assertThat(open().action("SPACE")).contains(Action.JUMP);
    }

    @Test
    void anInputInTheFileThatCannotBeBoundGivesTheUsualOne() {
        for (String text : new String[] {"", "banana", "ESCAPE", "MOUSE_NONE", "MOUSE_"}) {
            open().settings().set(Setting.binding("jump", "SPACE"), text);
            assertThat(open().of(Action.JUMP)).as(text).isEqualTo("SPACE");
        }
    }

    @Test
    void anInputInTheFileMayBeInLowerCase() {
        open().settings().set(Setting.binding("jump", "SPACE"), "shift");
        assertThat(open().action("SHIFT")).contains(Action.JUMP);
    }

    private Bindings open() {
        return new Bindings(Settings.open(folder, problem -> {
            throw new AssertionError(problem);
        }));
    }
}
