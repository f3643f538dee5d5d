package dev.rewound.ui.match;

import com.google.common.primitives.Doubles;
import dev.rewound.geometry.Vec3;
import dev.rewound.session.Controls;
import dev.rewound.ui.stage.Camera;
import dev.rewound.ui.stage.Orbit;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Point2D;

/** The player's hands: what they hold down, where they point, and the camera that they turn. For one thread. */
final class Pilot {
    private static final Orbit.Limits LIMITS = new Orbit.Limits(-1.25, -0.04, 3, 22);
    private static final double TURN_RADIANS_PER_SECOND = 2.4;
    private static final double ZOOM_PER_SECOND = 1.3;
    private static final double AIM_PICTURES_PER_SECOND = 0.4;
    private static final double FOCUS_HEIGHT = 2.1;

    /** How quickly the camera follows a jump. Following at once would throw the aim. */
    private static final double RISE_PER_SECOND = 5;

    private final Orbit orbit = new Orbit(LIMITS, 0, -0.27, 7);
    private final Set<Action> held = EnumSet.noneOf(Action.class);

    /** Pressed since the last frame, so that a tap between two frames counts. */
    private final Set<Action> tapped = EnumSet.noneOf(Action.class);

    private Point2D cursor = new Point2D(0.5, 0.44);
    private Vec3 feet = Vec3.ZERO;

    /** Returns false for a key that only repeats. */
    boolean press(Action action) {
        tapped.add(action);
        return held.add(action);
    }

    void release(Action action) {
        held.remove(action);
    }

    void releaseAll() {
        held.clear();
        tapped.clear();
    }

    boolean holds(Action action) {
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
        orbit.turn(axis(Action.TURN_LEFT, Action.TURN_RIGHT) * TURN_RADIANS_PER_SECOND * seconds, 0);
        orbit.zoom(Math.exp(axis(Action.ZOOM_OUT, Action.ZOOM_IN) * ZOOM_PER_SECOND * seconds));
        point(
                cursor.getX() + axis(Action.AIM_RIGHT, Action.AIM_LEFT) * AIM_PICTURES_PER_SECOND * seconds,
                cursor.getY() + axis(Action.AIM_DOWN, Action.AIM_UP) * AIM_PICTURES_PER_SECOND * seconds);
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
        Vec3 move = ahead.times(axis(Action.FORWARD, Action.BACK)).plus(right.times(axis(Action.RIGHT, Action.LEFT)));
        return new Controls(move, wants(Action.JUMP), holds(Action.CROUCH), target);
    }

    boolean fires() {
        return wants(Action.FIRE) || wants(Action.FIRE_TOO);
    }

    void endFrame() {
        tapped.clear();
    }

    private boolean wants(Action action) {
        return holds(action) || tapped.contains(action);
    }

    private int axis(Action more, Action less) {
        return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0);
    }
}
