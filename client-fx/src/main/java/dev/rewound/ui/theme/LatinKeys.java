package dev.rewound.ui.theme;

import java.util.List;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Makes letter keys work under a Cyrillic or Greek layout. On Linux, JavaFX gives such a key no code, so it gets the
 * code of the Latin letter that is printed on the same key.
 */
final class LatinKeys {
    private static final String QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM";

    /** In the order of {@link #QWERTY}: Russian, Ukrainian and Greek. */
    private static final List<String> LAYOUTS =
            List.of("йцукенгшщзфывапролдячсмить", "йцукенгшщзфівапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ");

    private LatinKeys() {}

    /** An event filter that replaces the press or release of such a key. Typed text is left as it is. */
    static void translate(KeyEvent event) {
        if (event.getCode() != KeyCode.UNDEFINED || event.getText().length() != 1) {
            return;
        }
        for (String layout : LAYOUTS) {
            int place = layout.indexOf(Character.toLowerCase(event.getText().charAt(0)));
            if (place >= 0) {
                event.consume();
                Event.fireEvent(
                        event.getTarget(), withCode(event, KeyCode.valueOf(QWERTY.substring(place, place + 1))));
                return;
            }
        }
    }

    private static KeyEvent withCode(KeyEvent event, KeyCode code) {
        return new KeyEvent(
                event.getEventType(),
                event.getCharacter(),
                event.getText(),
                code,
                event.isShiftDown(),
                event.isControlDown(),
                event.isAltDown(),
                event.isMetaDown());
    }
}
