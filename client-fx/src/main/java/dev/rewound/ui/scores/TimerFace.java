package dev.rewound.ui.scores;

import dev.rewound.protocol.TimerNames;
import dev.rewound.text.UserText;
import dev.rewound.ui.theme.ClockText;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.TimerState;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A timer's digits under its name. For the JavaFX thread. */
public final class TimerFace extends VBox {
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");
    private static final long URGENT_SECONDS = 10;

    /** Whole seconds, so that two readings are equal for as long as the face looks the same. */
    public record Reading(String name, long seconds, boolean countsDown, boolean paused) {
        /** The time is what is left of a countdown, or else what has elapsed. */
        public static Reading of(TimerState timer, long millis) {
            String title = switch (timer.getName()) {
                case TimerNames.MATCH -> "Time left";
                case TimerNames.RESULTS -> "Lobby in";
                default -> UserText.isolated(timer.getName());
            };
            boolean countsDown = timer.getDurationMicros() > 0;
            long seconds = countsDown ? secondsLeft(millis) : millis / 1000;
            return new Reading(title, seconds, countsDown, timer.getStatus() == TimerState.Status.PAUSED);
        }

        public String digits() {
            return ClockText.ofSeconds(seconds);
        }

        public boolean urgent() {
            return countsDown && seconds <= URGENT_SECONDS;
        }
    }

    private final Label name = Widgets.label("", "caption");
    private final Label digits = Widgets.label("", "digits");

    public TimerFace() {
        Theme.addStylesheet(Widgets.styled(this, "glass", "timer-face"), TimerFace.class, "scores.css");
        getChildren().addAll(name, digits);
    }

    public void show(Reading reading) {
        name.setText(reading.paused() ? "Paused · " + reading.name() : reading.name());
        digits.setText(reading.digits());
        pseudoClassStateChanged(URGENT, reading.urgent());
    }

    /** Rounded up, so that a countdown shows zero only at its end. */
    public static long secondsLeft(long millis) {
        return -Math.floorDiv(-millis, 1000);
    }
}
