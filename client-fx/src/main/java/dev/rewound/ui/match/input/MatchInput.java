package dev.rewound.ui.match.input;

import dev.rewound.settings.Setting;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.controls.KeyBindings;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Listens to the keys and the mouse. Keys count only while the screen itself has the focus, so that typing in a panel
 * moves nobody. For the JavaFX thread.
 */
public final class MatchInput {
    /** What the input asks of the screen. */
    public interface Listener {
        /** Hears each action once as it goes down. */
        void pressed(ControlAction action);

        void escaped();

        /** The system does not let the pointer be moved, so the player aims with the cursor from now on. */
        void mouseLookFailed();
    }

    private final Region screen;
    private final KeyBindings bindings;
    private final InputState input;
    private final Listener listener;
    private final PointerLock lock;

    /** The stage fills the screen, and lies under its panels. */
    public MatchInput(Region screen, Region stage, KeyBindings bindings, InputState input, Listener listener) {
        this(screen, stage, bindings, input, listener, new PointerLock(PointerLock.Pointer.ofSystem()));
    }

    MatchInput(
            Region screen, Region stage, KeyBindings bindings, InputState input, Listener listener, PointerLock lock) {
        this.screen = screen;
        this.bindings = bindings;
        this.input = input;
        this.listener = listener;
        this.lock = lock;
        screen.setFocusTraversable(true);
        screen.focusedProperty().addListener((property, before, focused) -> lock.free());
        screen.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        screen.addEventFilter(
                KeyEvent.KEY_RELEASED, event -> action(KeyBindings.input(event)).ifPresent(input::release));
        stage.addEventHandler(MouseEvent.ANY, this::mouse);
        input.view.overview.followMouse(stage, event -> !input.isMouseLook() && input.holds(ControlAction.DRAG_CAMERA));
        input.view.shoulder.followMouse(stage, event -> false);
    }

    /** Reads the mouse before a frame. The pointer is held only while the screen has the focus and there is play. */
    public void poll(boolean playing) {
        input.setMouseLook(!bindings.settings().get(Setting.CURSOR_AIM) && !lock.hasFailed());
        Bounds area = screen.localToScreen(screen.getLayoutBounds());
        if (!playing || !input.isMouseLook() || !screen.isFocused() || area == null) {
            lock.free();
            return;
        }
        input.look(lock.hold(area));
        if (lock.hasFailed()) {
            listener.mouseLookFailed();
        }
    }

    public boolean holdsPointer() {
        return lock.isLocked();
    }

    private void keyPressed(KeyEvent event) {
        boolean playing = event.getTarget().equals(screen);
        boolean escape = event.getCode() == KeyCode.ESCAPE;
        Optional<ControlAction> action = action(KeyBindings.input(event));
        if (playing && escape) {
            listener.escaped();
        } else if (playing && action.isPresent()) {
            press(action.get());
        } else if (escape || (action.equals(Optional.of(ControlAction.LINK)) && event.getTarget() instanceof Button)) {
            screen.requestFocus();
        } else {
            return;
        }
        event.consume();
    }

    private void mouse(MouseEvent event) {
        if (screen.getScene() == null) {
            // The pointer also leaves a screen that has been taken out of its window.
            return;
        }
        // An event names a pixel by its corner, and what the pixel shows is at its middle.
        double half = 0.5 / screen.getScene().getWindow().getOutputScaleX();
        input.point(
                (event.getX() + half) / Math.max(1, screen.getWidth()),
                (event.getY() + half) / Math.max(1, screen.getHeight()));
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            screen.requestFocus();
            input.look(lock.movedTo(new Point2D(event.getScreenX(), event.getScreenY())));
            action(KeyBindings.input(event.getButton())).ifPresent(this::press);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            action(KeyBindings.input(event.getButton())).ifPresent(input::release);
        }
    }

    private Optional<ControlAction> action(String name) {
        return input.isMouseLook() ? bindings.actionUnderMouseLook(name) : bindings.action(name);
    }

    private void press(ControlAction action) {
        if (input.press(action)) {
            listener.pressed(action);
        }
    }
}
