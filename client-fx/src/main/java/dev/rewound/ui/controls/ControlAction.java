package dev.rewound.ui.controls;

import java.util.Locale;

/** Something that a player can bind to a key or a mouse button. */
public enum ControlAction {
    FORWARD("Run forward", "W"),
    LEFT("Run left", "A"),
    BACK("Run back", "S"),
    RIGHT("Run right", "D"),
    JUMP("Jump", "SPACE"),
    CROUCH("Crouch", "C"),
    FIRE("Fire", "MOUSE_PRIMARY"),
    FIRE_TOO("Fire, second key", "F"),
    DRAG_CAMERA("Drag the camera", "MOUSE_SECONDARY"),
    TURN_LEFT("Turn camera left", "Q"),
    TURN_RIGHT("Turn camera right", "E"),
    ZOOM_IN("Zoom in", "Z"),
    ZOOM_OUT("Zoom out", "X"),
    AIM_UP("Aim up", "UP"),
    AIM_LEFT("Aim left", "LEFT"),
    AIM_DOWN("Aim down", "DOWN"),
    AIM_RIGHT("Aim right", "RIGHT"),
    LAST_SHOT("Inspect last shot", "I"),
    SCORES("Scoreboard", "TAB"),
    CHAT("Chat", "ENTER"),
    LINK("Network link", "L"),
    MUTE("Mute sounds", "M"),
    HELP("Show controls", "H"),
    PAUSE_CLOCK("Pause a lab clock", "P"),
    RESET_CLOCK("Reset a lab clock", "R"),
    // Of two actions on one key the earlier wins, so a new one goes last and takes no key that a player has bound.
    TEAM_CHAT("Team chat", "T"),
    DEATH_REPLAY("Death replay on or off", "K");

    private final String title;
    private final String usualInput;

    ControlAction(String title, String usualInput) {
        this.title = title;
        this.usualInput = usualInput;
    }

    String title() {
        return title;
    }

    String usualInput() {
        return usualInput;
    }

    /** The name in the settings file. */
    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
