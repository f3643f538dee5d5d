package dev.rewound.ui.match;

import dev.rewound.ui.controls.Bindings;
import dev.rewound.ui.controls.ControlAction;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Turns keys and the mouse into actions. Keys count only while the screen itself has the focus, so that typing in a
 * panel moves nobody.
 *
 * @param pressed hears each action once as it goes down
 */
record MatchInput(
        Region screen, Bindings bindings, InputState input, Consumer<ControlAction> pressed, Runnable openMenu) {
    void listen(Region stage) {
        screen.setFocusTraversable(true);
        screen.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        screen.addEventFilter(
                KeyEvent.KEY_RELEASED,
                event -> bindings.action(Bindings.input(event)).ifPresent(input::release));
        stage.addEventHandler(MouseEvent.ANY, this::mouse);
        input.orbit().followMouse(stage, event -> input.holds(ControlAction.DRAG_CAMERA), () -> {});
    }

    private void keyPressed(KeyEvent event) {
        boolean playing = event.getTarget().equals(screen);
        boolean escape = event.getCode() == KeyCode.ESCAPE;
        Optional<ControlAction> action = bindings.action(Bindings.input(event));
        if (playing && escape) {
            openMenu.run();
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
        input.point(event.getX() / Math.max(1, screen.getWidth()), event.getY() / Math.max(1, screen.getHeight()));
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            screen.requestFocus();
            bindings.action(Bindings.input(event.getButton())).ifPresent(this::press);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            bindings.action(Bindings.input(event.getButton())).ifPresent(input::release);
        }
    }

    private void press(ControlAction action) {
        if (input.press(action)) {
            pressed.accept(action);
        }
    }
}
