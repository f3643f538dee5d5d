package dev.rewound.ui.inspector.model;

import dev.rewound.ui.theme.Widgets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;

/** What the keys do. The buttons' tooltips and the sheet of keys are made from the same list. */
@SuppressWarnings("ImmutableEnumChecker") // Neither the effects nor the combinations keep state.
public enum InspectorAction {
    PLAY("Play or pause", "Space", m -> m.playhead.toggle(), "Space"),
    PREVIOUS_SHOT("Previous shot", "P", m -> m.chooseNext(-1), "P"),
    NEXT_SHOT("Next shot", "N", m -> m.chooseNext(1), "N"),
    FRAME_BACK("Frame back", "←", m -> m.stepFrame(-1), "Left"),
    FRAME_ON("Frame on", "→", m -> m.stepFrame(1), "Right"),
    SKIP_BACK("5 s back", "J", m -> m.skip(-5000), "J"),
    SKIP_ON("5 s on", "K", m -> m.skip(5000), "K"),
    START("To the start", "Home", m -> m.playhead.seek(m.playhead.startMs()), "Home"),
    LIVE("To live, or the end", "End", InspectorModel::goLive, "End"),
    SLOWER("Slower", ",", m -> m.playhead.changeSpeed(-1), "Comma"),
    FASTER("Faster", ".", m -> m.playhead.changeSpeed(1), "Period"),
    ZOOM_OUT("Zoom the timeline out", "−", m -> m.timeline.zoom(0.5), "Minus", "Subtract"),
    ZOOM_IN("Zoom the timeline in", "+", m -> m.timeline.zoom(2), "Equals", "Shift+Equals", "Plus", "Add"),
    ZOOM_TO_FIT("Show the whole trace", "0", m -> m.timeline.fit(), "0"),
    DISPUTED("Only disputed shots", "D", m -> m.shots.disputedOnly.set(!m.shots.disputedOnly.get()), "D"),
    SUMMARY("Summary", "S", m -> m.summaryShown.set(!m.summaryShown.get()), "S"),
    DETAILS("Details of the shot", "I", m -> m.detailsShown.set(!m.detailsShown.get()), "I"),
    PREVIOUS_MATCH(
            "Previous match", "Ctrl PgUp", m -> m.state.showMatch(m.state.matchIndex.get() - 1), "Shortcut+Page Up"),
    NEXT_MATCH("Next match", "Ctrl PgDn", m -> m.state.showMatch(m.state.matchIndex.get() + 1), "Shortcut+Page Down"),
    SIDEBAR("Hide or show the table", "T", m -> m.sidebarShown.set(!m.sidebarShown.get()), "T"),
    WATCH("Watch the broadcast", "B", m -> m.watching.set(m.canWatch()), "B"),
    REWIND_MORE("What if: rewind more", "Q", m -> m.selection.nudgeRewind(5), "Q"),
    REWIND_LESS("What if: rewind less", "W", m -> m.selection.nudgeRewind(-5), "W"),
    REFRAME("Back to the shot", "R", m -> m.selection.reframe(), "R"),
    CAMERA("Next camera", "C", m -> m.cameras.cycle(m.selection.closeUp().get()), "C"),
    FOLLOW("Follow the next player", "F", InspectorModel::followNext, "F"),
    TURN_LEFT("Turn left", "Shift ←", m -> m.cameras.turn(-0.15, 0), "Shift+Left"),
    TURN_RIGHT("Turn right", "Shift →", m -> m.cameras.turn(0.15, 0), "Shift+Right"),
    TURN_UP("Look from higher", "Shift ↑", m -> m.cameras.turn(0, -0.1), "Shift+Up"),
    TURN_DOWN("Look from lower", "Shift ↓", m -> m.cameras.turn(0, 0.1), "Shift+Down"),
    PAN_LEFT("Pan left", "Ctrl ←", m -> m.cameras.pan(-0.08, 0), "Shortcut+Left"),
    PAN_RIGHT("Pan right", "Ctrl →", m -> m.cameras.pan(0.08, 0), "Shortcut+Right"),
    PAN_UP("Pan up", "Ctrl ↑", m -> m.cameras.pan(0, 0.08), "Shortcut+Up"),
    PAN_DOWN("Pan down", "Ctrl ↓", m -> m.cameras.pan(0, -0.08), "Shortcut+Down"),
    NEXT_HITBOX("Point at the next hitbox", "H", m -> m.steppedHitbox.set(m.steppedHitbox.get() + 1), "H"),
    RULER("Ruler", "L", m -> m.ruler.on.set(!m.ruler.on.get()), "L"),
    CLOSER("Move closer", "Z", m -> m.cameras.zoom(0.8), "Z"),
    FARTHER("Move away", "X", m -> m.cameras.zoom(1.25), "X");

    public final String title;
    public final String keycap;
    private final Consumer<InspectorModel> effect;
    private final List<KeyCombination> keys;

    InspectorAction(String title, String keycap, Consumer<InspectorModel> effect, String... keys) {
        this.title = title;
        this.keycap = keycap;
        this.effect = effect;
        this.keys = Arrays.stream(keys).map(KeyCombination::valueOf).toList();
    }

    public static Optional<InspectorAction> of(KeyEvent event) {
        return Arrays.stream(values())
                .filter(action -> action.keys.stream().anyMatch(key -> key.match(event)))
                .findFirst();
    }

    /** Every key of the inspector and what it does, with those that are no action here. */
    public static Map<String, String> allKeys() {
        Map<String, String> keys = new LinkedHashMap<>();
        Arrays.stream(values()).forEach(action -> keys.put(action.keycap, action.title));
        keys.put("1 to 5", "Switch a layer");
        keys.put("/", "Search");
        keys.put("M", "Bookmark the shot");
        keys.put("Ctrl P", "Save the view");
        keys.put("Ctrl E", "Save the shot");
        keys.put("Ctrl Shift E", "Save everything");
        keys.put("Ctrl S", "Save the match");
        keys.put("F1", "These keys");
        keys.put("Esc", "Back");
        return keys;
    }

    public void run(InspectorModel model) {
        effect.accept(model);
    }

    public Button button(Ikon icon, InspectorModel model) {
        Button button = Widgets.iconButton(title + " (" + keycap + ")", icon, () -> run(model));
        button.setId(name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return button;
    }
}
