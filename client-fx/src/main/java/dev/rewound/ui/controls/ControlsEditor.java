package dev.rewound.ui.controls;

import dev.rewound.settings.Settings;
import dev.rewound.ui.theme.Theme;
import dev.rewound.ui.theme.Widgets;
import java.util.EnumMap;
import java.util.Map;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Rebinds the controls: choose an action, then press its new key or button. For the JavaFX thread. */
public final class ControlsEditor extends VBox {
    private static final String PROMPT = "Choose an action, then press its new key or mouse button.";
    private static final int COLUMNS = 3;

    private final KeyBindings bindings;
    private final Map<ControlAction, Button> buttons = new EnumMap<>(ControlAction.class);
    private final Label status = Widgets.wrapped(Widgets.label(PROMPT, "muted"));
    private @Nullable ControlAction waiting;

    /** The release of what was just bound must not press the button again. */
    private boolean swallowRelease;

    public ControlsEditor(Settings settings) {
        bindings = new KeyBindings(settings);
        Theme.addStylesheet(Widgets.styled(this, "stack"), ControlsEditor.class, "controls.css");
        GridPane grid = Widgets.styled(new GridPane(), "bindings");
        int rows = (ControlAction.values().length + COLUMNS - 1) / COLUMNS;
        for (ControlAction action : ControlAction.values()) {
            int index = buttons.size();
            Button button = Widgets.withId("bind-" + action.label(), Widgets.button("", () -> await(action), "small"));
            buttons.put(action, button);
            grid.addRow(index % rows, Widgets.literal(Widgets.label(action.title())), button);
        }
        Button reset = resetButton("Reset controls", bindings::reset, "The controls are back to their defaults.");
        Button azerty = resetButton("Reset for AZERTY", bindings::resetForAzerty, "You run with Z, Q, S and D.");
        getChildren().addAll(grid, Widgets.row(status, Widgets.spacer(), Widgets.withId("azerty", azerty), reset));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> take(KeyBindings.input(event), event));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> take(KeyBindings.input(event.getButton()), event));
        addEventFilter(KeyEvent.KEY_RELEASED, this::released);
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::released);
        focusWithinProperty().addListener((property, before, focused) -> {
            if (!focused) {
                finish(PROMPT);
            }
        });
        finish(PROMPT);
    }

    private Button resetButton(String text, Runnable reset, String message) {
        Runnable action = () -> {
            reset.run();
            finish(message);
        };
        return Widgets.button(text, action, "small");
    }

    private void await(ControlAction action) {
        waiting = action;
        status.setText("Press a key or click here for “" + action.title() + "”. Esc keeps it as it is.");
        refresh();
    }

    private void take(String input, Event event) {
        ControlAction action = waiting;
        if (action == null) {
            return;
        }
        event.consume();
        swallowRelease = true;
        finish(
                KeyBindings.isBindable(input)
                        ? bindings.bind(action, input)
                                .map(other -> "That was taken, so “" + other.title() + "” is now "
                                        + bindings.caption(other) + ".")
                                .orElse(PROMPT)
                        : PROMPT);
    }

    private void released(Event event) {
        if (swallowRelease) {
            swallowRelease = false;
            event.consume();
        }
    }

    private void finish(String message) {
        waiting = null;
        status.setText(message);
        refresh();
    }

    private void refresh() {
        buttons.forEach((action, button) -> {
            button.setText(action == waiting ? "Press…" : bindings.caption(action));
            button.setAccessibleText(action.title() + ": " + button.getText());
        });
    }
}
