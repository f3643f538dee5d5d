package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.stage.Prop;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class RehearsalTest {
    @Test
    void theInspectorOpensAShotAwayFromTheJavaFxThread() throws Exception {
        FxToolkit.registerPrimaryStage();

        assertThat(Rehearsal.run().props()).hasAtLeastOneElementOfType(Prop.Hitboxes.class);
    }
}
