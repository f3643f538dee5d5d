package dev.rewound.ui.controls;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** Which input does what, as kept in the settings. An input is the name of a key, the name of a button after MOUSE_, or a letter that JavaFX has no key code for after LETTER_. */
public record KeyBindings(Settings settings) {
    private static final String MOUSE = "MOUSE_";
    private static final String LETTER = "LETTER_";

    public static String input(KeyEvent key) {
        return key.getCode() == KeyCode.UNDEFINED && !key.getText().isBlank()
                ? LETTER
                        + Character.toString(Character.toUpperCase(key.getText().codePointAt(0)))
                : key.getCode().name();
    }

    public static String input(MouseButton button) {
        return MOUSE + button.name();
    }

    /** Escape always opens the menu, so that no binding can lock a player in. */
    static boolean isBindable(String input) {
        if (input.startsWith(LETTER)) {
            return !input.equals(LETTER);
        }
        return input.startsWith(MOUSE)
                ? Enums.getIfPresent(MouseButton.class, input.substring(MOUSE.length()))
                                .or(MouseButton.NONE)
                        != MouseButton.NONE
                : !List.of(KeyCode.UNDEFINED, KeyCode.ESCAPE)
                        .contains(Enums.getIfPresent(KeyCode.class, input).or(KeyCode.UNDEFINED));
    }

    String of(ControlAction action) {
        String input = Ascii.toUpperCase(settings.get(setting(action)));
        return isBindable(input) ? input : action.usualInput();
    }

    public Optional<ControlAction> action(String input) {
        return Arrays.stream(ControlAction.values())
                .filter(action -> of(action).equals(input))
                .findFirst();
    }

    /**
     * Mouse look needs no keys to turn and zoom, which frees Z and Q. They then run forward and left, so that an AZERTY
     * keyboard plays without being set up.
     */
    public Optional<ControlAction> actionUnderMouseLook(String input) {
        return action(input).map(action -> switch (action) {
            case ZOOM_IN -> input.equals("Z") ? ControlAction.FORWARD : action;
            case TURN_LEFT -> input.equals("Q") ? ControlAction.LEFT : action;
            default -> action;
        });
    }

    /** An action that had this input gets the other's in exchange, so none is left without. Returns that action. */
    Optional<ControlAction> bind(ControlAction action, String input) {
        Optional<ControlAction> displaced = action(input).filter(other -> other != action);
        displaced.ifPresent(other -> settings.set(setting(other), of(action)));
        settings.set(setting(action), input);
        return displaced;
    }

    void reset() {
        for (ControlAction action : ControlAction.values()) {
            settings.set(setting(action), action.usualInput());
        }
    }

    /** The default keys, in the places that they have on a QWERTY keyboard. */
    void resetForAzerty() {
        reset();
        bind(ControlAction.FORWARD, KeyCode.Z.name());
        bind(ControlAction.LEFT, KeyCode.Q.name());
    }

    /** What a key cap says. */
    String caption(ControlAction action) {
        String input = of(action);
        if (input.startsWith(LETTER)) {
            return input.substring(LETTER.length());
        }
        return switch (input) {
            case "MOUSE_PRIMARY" -> "Left click";
            case "MOUSE_SECONDARY" -> "Right click";
            default ->
                input.startsWith(MOUSE)
                        ? "Mouse " + input.substring(MOUSE.length()).toLowerCase(Locale.ROOT)
                        : KeyCode.valueOf(input).getName();
        };
    }

    private static Setting<String> setting(ControlAction action) {
        return Setting.binding(action.label(), action.usualInput());
    }
}
