package dev.rewound.ui.inspector.viewport;

import dev.rewound.ui.controls.FlightKeys;
import dev.rewound.ui.inspector.shot.Cameras;
import dev.rewound.ui.theme.FrameTimer;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Moves the camera from the stage. A drag turns it. A drag with Shift, or with the middle or the secondary button, pans.
 * The wheel moves closer. While a button is held, W, A, S, D, Q and E fly, as in the editors of game engines.
 */
final class CameraInput {
    private static final double RADIANS_PER_PIXEL = 0.006;
    private static final double METRES_PER_SECOND = 5;

    private final Cameras cameras;
    private final Node stage;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final FrameTimer flight = new FrameTimer(this::fly);
    private Point2D grabbed = Point2D.ZERO;
    private boolean pressed;
    private boolean flown;

    CameraInput(Cameras cameras, Region stage) {
        this.cameras = cameras;
        this.stage = stage;
        stage.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            grabbed = new Point2D(event.getX(), event.getY());
            pressed = true;
            flown = false;
            stage.requestFocus();
        });
        stage.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> release());
        stage.focusedProperty().subscribe((before, now) -> held.clear());
        stage.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        stage.addEventHandler(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
        stage.setOnScroll(event -> cameras.zoom(Math.exp(-event.getDeltaY() / 300)));
    }

    private void drag(MouseEvent event) {
        Point2D moved = grabbed.subtract(event.getX(), event.getY());
        grabbed = new Point2D(event.getX(), event.getY());
        if (!flown && (event.isShiftDown() || event.getButton() != MouseButton.PRIMARY)) {
            double height = stage.getLayoutBounds().getHeight();
            cameras.pan(moved.getX() / height, -moved.getY() / height);
        } else {
            cameras.turn(moved.getX() * RADIANS_PER_PIXEL, moved.getY() * RADIANS_PER_PIXEL);
        }
    }

    /** Whether the last press of a button was used to fly, and so was no click. */
    boolean flown() {
        return flown;
    }

    /** Takes a key that flies, while a button is held. */
    boolean takes(KeyEvent event) {
        if (!pressed || !FlightKeys.includes(event.getCode())) {
            return false;
        }
        flight.start();
        held.add(event.getCode());
        flown = true;
        return true;
    }

    private void release() {
        pressed = false;
        held.clear();
    }

    private void fly(double elapsedMs) {
        if (held.isEmpty()) {
            flight.stop();
        } else {
            double seconds = elapsedMs == 0 ? 1 / 60.0 : elapsedMs / 1000;
            cameras.fly(FlightKeys.direction(held).times(METRES_PER_SECOND * seconds));
        }
    }
}
