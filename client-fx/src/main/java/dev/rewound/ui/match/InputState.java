package dev.rewound.ui.match;

import com.google.common.primitives.Doubles;
import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Orbit;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Point2D;

/** The player's hands: what they hold down, where they point, and the camera that they turn. For one thread. */
final class InputState {
    private static final Orbit.Limits LIMITS = new Orbit.Limits(-1.25, -0.04, 3, 22);
    private static final double TURN_RADIANS_PER_SECOND = 2.4;
    private static final double ZOOM_PER_SECOND = 1.3;
    private static final double AIM_PICTURES_PER_SECOND = 0.4;
    private static final double FOCUS_HEIGHT = 2.1;

    /** How quickly the camera follows a jump. Following at once would throw the aim. */
    private static final double RISE_PER_SECOND = 5;

    private final Orbit orbit = new Orbit(LIMITS, 0, -0.27, 7);
    private final Set<ControlAction> held = EnumSet.noneOf(ControlAction.class);

    /** Pressed since the last frame, so that a tap between two frames counts. */
    private final Set<ControlAction> tapped = EnumSet.noneOf(ControlAction.class);

    private Point2D cursor = new Point2D(0.5, 0.44);
    private Vec3 feet = Vec3.ZERO;

    /** Returns false for a key that only repeats. */
    boolean press(ControlAction action) {
        tapped.add(action);
        return held.add(action);
    }

    void release(ControlAction action) {
        held.remove(action);
    }

    void releaseAll() {
        held.clear();
        tapped.clear();
    }

    boolean holds(ControlAction action) {
        return held.contains(action);
    }

    /** In fractions of the picture's width and height. */
    Point2D cursor() {
        return cursor;
    }

    void point(double x, double y) {
        cursor = new Point2D(Doubles.constrainToRange(x, 0, 1), Doubles.constrainToRange(y, 0, 1));
    }

    Orbit orbit() {
        return orbit;
    }

    /** Puts the camera behind someone who has just appeared, looking at the middle of the map. */
    void spawnAt(Vec3 position) {
        feet = position;
        orbit.turn(Math.atan2(-position.x(), -position.z()) - orbit.yaw(), 0);
    }

    Camera follow(Vec3 position, double seconds) {
        orbit.turn(axis(ControlAction.TURN_LEFT, ControlAction.TURN_RIGHT) * TURN_RADIANS_PER_SECOND * seconds, 0);
        orbit.zoom(Math.exp(axis(ControlAction.ZOOM_OUT, ControlAction.ZOOM_IN) * ZOOM_PER_SECOND * seconds));
        point(
                cursor.getX()
                        + axis(ControlAction.AIM_RIGHT, ControlAction.AIM_LEFT) * AIM_PICTURES_PER_SECOND * seconds,
                cursor.getY() + axis(ControlAction.AIM_DOWN, ControlAction.AIM_UP) * AIM_PICTURES_PER_SECOND * seconds);
        double lag = (feet.y() - position.y()) * Math.exp(-RISE_PER_SECOND * seconds);
        feet = position.plus(new Vec3(0, Math.abs(lag) < 0.001 ? 0 : lag, 0));
        return camera();
    }

    Camera camera() {
        return orbit.around(feet.plus(new Vec3(0, FOCUS_HEIGHT, 0)));
    }

    /** Running is relative to the camera. */
    Controls controls(Vec3 target) {
        Vec3 right = camera().right();
        Vec3 ahead = new Vec3(right.z(), 0, -right.x());
        Vec3 move = ahead.times(axis(ControlAction.FORWARD, ControlAction.BACK))
                .plus(right.times(axis(ControlAction.RIGHT, ControlAction.LEFT)));
        return new Controls(move, wants(ControlAction.JUMP), holds(ControlAction.CROUCH), target);
    }

    boolean fires() {
        return holds(ControlAction.FIRE) || holds(ControlAction.FIRE_TOO);
    }

    void endFrame() {
        tapped.clear();
    }

    private boolean wants(ControlAction action) {
        return holds(action) || tapped.contains(action);
    }

    private int axis(ControlAction more, ControlAction less) {
        return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0);
    }
}
