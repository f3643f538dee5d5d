package dev.rewound.ui.match;

import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.match.input.InputState;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Which panels the player has open. The controls open by themselves on first play. For one thread. */
final class OpenPanels {
    private static final long FIRST_HELP_MICROS = 25_000_000;

    final BooleanProperty help = new SimpleBooleanProperty();
    final BooleanProperty link = new SimpleBooleanProperty();
    final BooleanProperty scores = new SimpleBooleanProperty();
    final BooleanProperty muted = new SimpleBooleanProperty();

    final BooleanProperty mouseLook = new SimpleBooleanProperty();

    /** Whether the match waits while the controls are open. If it does not, they close by themselves after a while. */
    final boolean pausesPlay;

    private final Settings settings;
    private long helpClosesMicros;

    OpenPanels(Settings settings, boolean pausesPlay, long nowMicros) {
        this.pausesPlay = pausesPlay;
        this.settings = settings;
        help.set(!settings.get(Setting.CONTROLS_SEEN));
        helpClosesMicros = pausesPlay ? Long.MAX_VALUE : nowMicros + FIRST_HELP_MICROS;
        settings.set(Setting.CONTROLS_SEEN, true);
    }

    void toggleHelp() {
        help.set(!help.get());
        helpClosesMicros = Long.MAX_VALUE;
    }

    void toggleSound() {
        settings.set(Setting.MUTED, !settings.get(Setting.MUTED));
    }

    /** Firing closes the controls, if the match waits for that. */
    void startPlay() {
        help.set(help.get() && !pausesPlay);
    }

    void frame(InputState input, long nowMicros) {
        help.set(help.get() && nowMicros < helpClosesMicros);
        scores.set(input.holds(ControlAction.SCORES));
        mouseLook.set(input.isMouseLook());
        muted.set(settings.get(Setting.MUTED));
    }
}
