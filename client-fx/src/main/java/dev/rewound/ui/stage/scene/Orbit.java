package dev.rewound.ui.stage.scene;

import com.google.common.primitives.Doubles;
import dev.rewound.geometry.Vec3;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** A camera that the user turns and zooms around a target, which may move. For the JavaFX thread. */
public final class Orbit {
    private static final double RADIANS_PER_PIXEL = 0.006;
    private static final double ZOOM_PER_PIXEL = 0.003;

    /** How far the camera may go. Pitches are in radians, negative looking down. */
    public record Limits(double minPitch, double maxPitch, double minDistance, double maxDistance) {
        public static final Limits FREE = new Limits(-Math.PI / 2, 0.3, 0.5, 2_000);
    }

    private final Limits limits;
    private double yaw;
    private double pitch;
    private double distance;
    private Vec3 offset = Vec3.ZERO;
    private Point2D grabbed = Point2D.ZERO;

    public Orbit(Limits limits, double yaw, double pitch, double distance) {
        this.limits = limits;
        set(yaw, pitch, distance);
    }

    public void set(double yaw, double pitch, double distance) {
        this.yaw = yaw;
        this.pitch = Doubles.constrainToRange(pitch, limits.minPitch(), limits.maxPitch());
        this.distance = Doubles.constrainToRange(distance, limits.minDistance(), limits.maxDistance());
    }

    /** Positive angles look further left and further up. */
    public void turn(double yawBy, double pitchBy) {
        set(yaw + yawBy, pitch + pitchBy, distance);
    }

    /** Multiplies the distance. */
    public void zoom(double factor) {
        set(yaw, pitch, distance * factor);
    }

    /** Slides the point that it turns about away from its target. */
    public void pan(Vec3 by) {
        offset = offset.plus(by);
    }

    /** How far it has been panned off its target. */
    public Vec3 offset() {
        return offset;
    }

    public void recenter() {
        offset = Vec3.ZERO;
    }

    public double yaw() {
        return yaw;
    }

    public double pitch() {
        return pitch;
    }

    public double distance() {
        return distance;
    }

    public Camera around(Vec3 target) {
        return Camera.orbiting(target.plus(offset), yaw, pitch, distance);
    }

    /** Turns by the movements of the mouse that pass the test, and zooms by the wheel. */
    public void followMouse(Node node, Predicate<MouseEvent> turns) {

        node.addEventHandler(MouseEvent.ANY, event -> {
            Point2D moved = grabbed.subtract(event.getX(), event.getY()).multiply(RADIANS_PER_PIXEL);
            grabbed = new Point2D(event.getX(), event.getY());
            if ((event.getEventType() == MouseEvent.MOUSE_DRAGGED || event.getEventType() == MouseEvent.MOUSE_MOVED)
                    && turns.test(event)) {
                turn(moved.getX(), moved.getY());
            }
        });
        node.addEventHandler(ScrollEvent.SCROLL, event -> zoom(Math.exp(-event.getDeltaY() * ZOOM_PER_PIXEL)));
    }
}
