package dev.rewound.ui.inspector.viewport;

import dev.rewound.ui.controls.FlightKeys;
import dev.rewound.ui.inspector.shot.Cameras;
import java.util.EnumSet;
import java.util.Set;
import javafx.animation.AnimationTimer;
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
final class CameraInput extends AnimationTimer {
    private static final double RADIANS_PER_PIXEL = 0.006;
    private static final double METRES_PER_SECOND = 5;

    private final Cameras cameras;
    private final Node stage;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private Point2D grabbed = Point2D.ZERO;
    private boolean pressed;
    private boolean flown;
    private long lastNanos;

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
        if (held.isEmpty()) {
            lastNanos = 0;
            start();
        }
        held.add(event.getCode());
        flown = true;
        return true;
    }

    private void release() {
        pressed = false;
        held.clear();
    }

    @Override
    public void handle(long nowNanos) {
        if (held.isEmpty()) {
            stop();
            return;
        }
        double seconds = lastNanos == 0 ? 1 / 60.0 : (nowNanos - lastNanos) / 1e9;
        lastNanos = nowNanos;
        cameras.fly(FlightKeys.direction(held).times(METRES_PER_SECOND * seconds));
    }
}
