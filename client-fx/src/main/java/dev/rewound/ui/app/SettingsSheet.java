package dev.rewound.ui.app;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlsEditor;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.controlsfx.control.ToggleSwitch;

/** Theme, sound, how long recordings are kept, and the controls. Each change holds at once. */
final class SettingsSheet extends Sheet {
    private static final List<Integer> DAYS = List.of(0, 7, 30, 90, 365);

    private record Period(int days) {
        @Override
        public String toString() {
            return days == 0 ? "Keep all recordings" : "Delete recordings after " + days + " days";
        }
    }

    SettingsSheet(Settings settings) {
        super("Settings");
        getStyleClass().add("roomy");
        Node theme = toggle("light-theme", "Light theme", settings, Setting.LIGHT_THEME);
        add(
                Widgets.styled(
                        Widgets.row(
                                theme,
                                toggle("muted", "Mute sounds", settings, Setting.MUTED),
                                Widgets.spacer(),
                                retention(settings)),
                        "switches"),
                Widgets.label("CONTROLS", "caption"),
                new ControlsEditor(settings));
        focusFirst(theme);
    }

    private static Node toggle(String id, String text, Settings settings, Setting<Boolean> setting) {
        ToggleSwitch toggle = Widgets.named(new ToggleSwitch(text), id, text);
        toggle.setSelected(settings.get(setting));
        toggle.selectedProperty().addListener((property, before, on) -> settings.set(setting, on));
        return toggle;
    }

    private static Node retention(Settings settings) {
        ComboBox<Period> periods = Widgets.named(new ComboBox<>(), "retention", "How long recordings are kept");
        DAYS.forEach(days -> periods.getItems().add(new Period(days)));
        periods.setValue(new Period(settings.get(Setting.RECORDINGS_KEPT_DAYS)));
        periods.valueProperty()
                .addListener((property, before, period) -> settings.set(Setting.RECORDINGS_KEPT_DAYS, period.days()));
        return periods;
    }
}
