package dev.rewound.ui.app;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlsEditor;
import dev.rewound.ui.sound.Sound;
import dev.rewound.ui.sound.SoundPlayer;
import dev.rewound.ui.theme.Sheet;
import dev.rewound.ui.theme.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** Theme, sound, how long recordings are kept, aiming and the controls. Each change holds at once. */
final class SettingsSheet extends Sheet {
    private static final List<Integer> DAYS = List.of(0, 7, 30, 90, 365);

    private final Settings settings;

    private record Period(int days) {
        @Override
        public String toString() {
            return days == 0 ? "Keep all recordings" : "Delete recordings after " + days + " days";
        }
    }

    SettingsSheet(Settings settings) {
        super("Settings", "roomy");
        this.settings = settings;
        Node theme = toggle("light-theme", "Light theme", Setting.LIGHT_THEME);
        addRow(theme, toggle("muted", "Mute sounds", Setting.MUTED), Widgets.spacer(), retention());
        addRow(
                toggle("cursor-aim", "Aim with the cursor", Setting.CURSOR_AIM),
                toggle("invert-look", "Invert mouse look", Setting.INVERT_LOOK),
                toggle("death-replay", "Replay my deaths", Setting.DEATH_REPLAY));
        SoundPlayer sounds = new SoundPlayer(settings);
        addRow(
                slider("volume", "Volume", "%", Setting.VOLUME_PERCENT, () -> sounds.play(Sound.HIT)),
                slider("sensitivity", "Mouse sensitivity", "%", Setting.SENSITIVITY_PERCENT, () -> {}),
                slider("field-of-view", "Field of view", "°", Setting.FIELD_OF_VIEW_DEGREES, () -> {}));
        add(new ControlsEditor(settings));
        focusFirst(theme);
    }

    private void addRow(Node... controls) {
        add(Widgets.styled(Widgets.row(controls), "switches"));
    }

    private Node toggle(String id, String text, Setting<Boolean> setting) {
        ToggleSwitch toggle = Widgets.named(new ToggleSwitch(text), id, text);
        toggle.setSelected(settings.get(setting));
        toggle.selectedProperty().addListener((property, before, on) -> settings.set(setting, on));
        return toggle;
    }

    private Node slider(String id, String text, String unit, Setting<Integer> setting, Runnable preview) {
        Slider slider =
                new Slider(setting.nearestAllowed(0), setting.nearestAllowed(Integer.MAX_VALUE), settings.get(setting));
        slider.setBlockIncrement(5);
        Runnable save = () -> {
            // Each change writes the file, so a drag is saved once it ends.
            if (!slider.isValueChanging()) {
                settings.set(setting, (int) Math.round(slider.getValue()));
                preview.run();
            }
        };
        slider.valueProperty().addListener((property, before, value) -> save.run());
        slider.valueChangingProperty().addListener((property, before, dragged) -> save.run());
        Label caption = Widgets.label(
                slider.valueProperty().map(value -> text + ": " + Math.round(value.doubleValue()) + unit));
        VBox field = Widgets.styled(new VBox(caption, Widgets.named(slider, id, text)), "field", "slider-field");
        return Widgets.growing(field);
    }

    private Node retention() {
        ComboBox<Period> periods = Widgets.named(new ComboBox<>(), "retention", "How long recordings are kept");
        DAYS.forEach(days -> periods.getItems().add(new Period(days)));
        periods.setValue(new Period(settings.get(Setting.RECORDINGS_KEPT_DAYS)));
        periods.valueProperty()
                .addListener((property, before, period) -> settings.set(Setting.RECORDINGS_KEPT_DAYS, period.days()));
        return periods;
    }
}
