package dev.rewound.ui.spectator;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.controls.FlightKeys;
import dev.rewound.ui.spectator.camera.BroadcastCameras;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Flies the free camera by the held keys and the mouse. JavaFX thread. */
final class FlightInput {
    private static final double METRES_PER_SECOND = 8;
    private static final double FASTER = 3;
    private static final double RADIANS_PER_PIXEL = 0.004;
    private static final double ZOOM_PER_PIXEL = 0.003;

    /** It takes about this long to reach its speed, and to stop. */
    private static final double INERTIA_MS = 120;

    private static final double RESTING_SPEED = 0.05;

    private final BroadcastCameras cameras;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private Vec3 velocity = Vec3.ZERO;
    private Point2D grabbed = Point2D.ZERO;

    /** It takes the keys that go to {@code focused}, and the mouse over {@code stage}. */
    FlightInput(BroadcastCameras cameras, Node focused, Node stage) {
        this.cameras = cameras;
        focused.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (focused.equals(event.getTarget()) && !event.isShortcutDown()) {
                held.add(event.getCode());
            }
        });
        focused.addEventHandler(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
        focused.focusedProperty().subscribe(held::clear);
        stage.setOnMousePressed(event -> {
            grabbed = new Point2D(event.getX(), event.getY());
            focused.requestFocus();
        });
        stage.setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                cameras.look(
                        (grabbed.getX() - event.getX()) * RADIANS_PER_PIXEL,
                        (grabbed.getY() - event.getY()) * RADIANS_PER_PIXEL);
                grabbed = new Point2D(event.getX(), event.getY());
            }
        });
        stage.setOnScroll(event -> cameras.zoom(Math.exp(-event.getDeltaY() * ZOOM_PER_PIXEL)));
    }

    void advance(double elapsedMs) {
        Vec3 way = FlightKeys.direction(held);
        Vec3 wanted = way.times(METRES_PER_SECOND * (held.contains(KeyCode.SHIFT) ? FASTER : 1));
        velocity = velocity.towards(wanted, 1 - Math.exp(-elapsedMs / INERTIA_MS));
        if (way.length() > 0 || (cameras.flying() && velocity.length() > RESTING_SPEED)) {
            cameras.fly(velocity.times(elapsedMs / 1000));
        }
    }
}
