package dev.rewound.ui.match;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Which panels the player has open. The controls open by themselves for a while on first play. For one thread. */
final class Panels {
    private static final long FIRST_HELP_MICROS = 25_000_000;

    final BooleanProperty help = new SimpleBooleanProperty();
    final BooleanProperty link = new SimpleBooleanProperty();
    final BooleanProperty scores = new SimpleBooleanProperty();
    final BooleanProperty muted = new SimpleBooleanProperty();

    private final Settings settings;
    private long helpClosesMicros;

    Panels(Settings settings, long nowMicros) {
        this.settings = settings;
        help.set(!settings.get(Setting.CONTROLS_SEEN));
        helpClosesMicros = nowMicros + FIRST_HELP_MICROS;
        settings.set(Setting.CONTROLS_SEEN, true);
    }

    void toggleHelp() {
        help.set(!help.get());
        helpClosesMicros = Long.MAX_VALUE;
    }

    void toggleSound() {
        settings.set(Setting.MUTED, !settings.get(Setting.MUTED));
    }

    void frame(boolean scoresAsked, long nowMicros) {
        help.set(help.get() && nowMicros < helpClosesMicros);
        scores.set(scoresAsked);
        muted.set(settings.get(Setting.MUTED));
    }
}
