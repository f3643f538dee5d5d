package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.ui.inspector.table.ShotKind;
import dev.rewound.ui.stage.Screen;
import java.io.IOException;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.RangeSlider;
import org.junit.jupiter.api.Test;

class FiltersTest extends InspectorWindow {
    @Test
    void outcomesAreTickedAndPingsLimitedWithASlider() throws IOException {
        openOnFirstShot();

        Screen.run(() -> tick(ShotKind.HIT));
        assertThat(listedIds()).containsExactly("s1", "s5", "s9", "s13", "s17", "s21");

        user().press("#ranges");
        RangeSlider ping = (RangeSlider) popup("#range-ping").find("#range-ping");
        Screen.run(() -> ping.setLowValue(210));
        assertThat(listedIds()).containsExactly("s1", "s9", "s17");
        assertThat(popup("#range-ping").reads()).contains("Ping: 210 to 250 ms");

        Screen.run(() -> {
            ping.setLowValue(0);
            tick(ShotKind.MISS);
        });
        assertThat(listedIds()).hasSize(ShootingRange.SHOTS);
    }

    private void tick(ShotKind kind) {
        CheckComboBox<?> box = (CheckComboBox<?>) inspector.lookup("#kinds");
        box.getCheckModel().checkIndices(box.getItems().indexOf(kind));
    }
}
