package dev.rewound.ui.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.ArenaGame;
import dev.rewound.v1.HostCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyFormModelTest {
    private final LobbyFormModel form = new LobbyFormModel(
            ArenaGame.DEFAULTS.toBuilder().setHasPassword(true).build());

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "1", "65", "many", "2.5", "99999999999"})
    void aBadSizeIsRefusedWithItsRangeAndNeverTakenForTheDefault(String typed) {
        form.size.set(typed);

        assertThat(form.accept()).isEmpty();
        assertThat(form.problem().get()).isEqualTo("A lobby's size must be from 2 to 64.");
    }

    @Test
    void spacesAndCaseDoNotMatter() {
        form.size.set(" 8 ");
        form.map.set(" yard ");

        assertThat(form.accept())
                .contains(ArenaGame.DEFAULTS.toBuilder()
                        .setHasPassword(true)
                        .setSize(8)
                        .setMap("Yard")
                        .build());
    }

    @Test
    void anUntouchedFormSendsNothingAndKeepsThePassword() {
        assertThat(commands()).isEmpty();
    }

    @Test
    void removingThePasswordWinsOverWhatWasTyped() {
        form.password.set("half typed");
        form.removePassword.set(true);

        assertThat(commands())
                .containsExactly(HostCommand.newBuilder().setPassword("").build());
    }

    private List<HostCommand> commands() {
        return form.commandsFor(form.accept().orElseThrow());
    }
}
