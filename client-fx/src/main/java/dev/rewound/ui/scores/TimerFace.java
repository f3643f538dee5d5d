package dev.rewound.ui.scores;

import dev.rewound.protocol.TimerNames;
import dev.rewound.text.UserText;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A timer's digits under its name. For the JavaFX thread. */
public final class TimerFace extends VBox {
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");
    private static final long URGENT_SECONDS = 10;

    /** Whole seconds, so that two readings are equal for as long as the face looks the same. */
    public record Reading(String name, long seconds, boolean countsDown, boolean paused) {
        /** A countdown is rounded up, so that it shows zero only at the end. */
        public static Reading of(String name, long millis, boolean countsDown, boolean paused) {
            String title = switch (name) {
                case TimerNames.MATCH -> "Time left";
                case TimerNames.RESULTS -> "Lobby in";
                default -> UserText.isolated(name);
            };
            return new Reading(title, countsDown ? -Math.floorDiv(-millis, 1000) : millis / 1000, countsDown, paused);
        }

        public String digits() {
            return seconds < 3600
                    ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                    : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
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
        pseudoClassStateChanged(URGENT, reading.countsDown() && reading.seconds() <= URGENT_SECONDS);
    }
}
