package dev.rewound.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.protocol.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostModelTest {
    @Test
    void theDefaultsHostTwoPlayersOnTheUsualPortUnderEvenTheLongestName() {
        String name = "🦊".repeat(Limits.NAME_LENGTH);
        HostPlan plan = new HostModel(name).accept().orElseThrow();

        assertThat(plan.port()).isEqualTo(7777);
        assertThat(plan.settings().getPlayersNeeded()).isEqualTo(2);
        assertThat(plan.settings().getTitle()).isEqualTo(name + "'s lobby");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "65536", "http"})
    void aBadPortIsRefusedWithTheRange(String typed) {
        HostModel model = new HostModel("Ada");
        model.port.set(typed);

        assertThat(model.accept()).isEmpty();
        assertThat(model.form.problem().get()).contains("65535");
    }
}
