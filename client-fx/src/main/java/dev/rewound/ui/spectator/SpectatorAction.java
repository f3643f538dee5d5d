package dev.rewound.ui.spectator;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.KeyCode;

/** What the keys do. The buttons' tooltips and the sheet of keys are made from the same list. */
@SuppressWarnings("ImmutableEnumChecker") // The effects keep no state.
enum SpectatorAction {
    DIRECTOR("Director on or off", "V", KeyCode.V, screen -> flip(screen.model.cameras.directed)),
    CAMERA("Next camera", "C", KeyCode.C, screen -> screen.model.cameras.nextAngle()),
    PREVIOUS_PLAYER("Previous player", "↑", KeyCode.UP, screen -> screen.model.followNext(-1)),
    NEXT_PLAYER("Next player", "↓", KeyCode.DOWN, screen -> screen.model.followNext(1)),
    REPLAY("Replay the last kill", "R", KeyCode.R, SpectatorScreen::replay),
    PLAY("Play or pause", "Space", KeyCode.SPACE, screen -> screen.model.togglePause()),
    SKIP_BACK("5 s back", "←", KeyCode.LEFT, screen -> screen.model.playback.skip(-5000)),
    SKIP_ON("5 s on", "→", KeyCode.RIGHT, screen -> screen.model.playback.skip(5000)),
    START("From the start", "Home", KeyCode.HOME, screen -> screen.model.playback.play(0)),
    LIVE("To live, or the result", "L", KeyCode.L, screen -> screen.model.playback.goLive()),
    INSPECT("Inspect this moment", "I", KeyCode.I, SpectatorScreen::inspect),
    CLIP("Save a clip", "G", KeyCode.G, SpectatorScreen::saveClip),
    CLEAN("Hide the controls, for capture", "H", KeyCode.H, screen -> flip(screen.model.clean)),
    MAP("Map", "M", KeyCode.M, screen -> flip(screen.model.mapShown)),
    OUTLINES("Outlines through cover", "X", KeyCode.X, screen -> flip(screen.model.outlinesShown)),
    CHAT("Chat", "T", KeyCode.T, screen -> flip(screen.model.chatShown)),
    SCORES("Scoreboard", "B", KeyCode.B, screen -> flip(screen.model.scoresShown)),
    KEYS("These keys", "F1", KeyCode.F1, SpectatorScreen::showKeys),
    BACK("Back", "Esc", KeyCode.ESCAPE, SpectatorScreen::escape);

    final String title;
    final String keycap;
    private final KeyCode key;
    private final Consumer<SpectatorScreen> effect;

    SpectatorAction(String title, String keycap, KeyCode key, Consumer<SpectatorScreen> effect) {
        this.title = title;
        this.keycap = keycap;
        this.key = key;
        this.effect = effect;
    }

    static Optional<SpectatorAction> of(KeyCode key) {
        return Stream.of(values()).filter(action -> action.key == key).findAny();
    }

    void run(SpectatorScreen screen) {
        effect.accept(screen);
    }

    /** Every key and what it does, with those that are no single action. */
    static Map<String, String> all() {
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put("1 to 0", "Follow a player");
        keys.put("Shift 1 to 0", "Players 11 to 20");
        keys.put("W A S D", "Fly; Shift is faster");
        keys.put("Q E", "Fly down or up");
        keys.put("Drag", "Look around");
        keys.put("Wheel", "Closer or further");
        keys.put("Enter", "Say something");
        Stream.of(values()).forEach(action -> keys.put(action.keycap, action.title));
        return keys;
    }

    private static void flip(BooleanProperty property) {
        property.set(!property.get());
    }
}
