package dev.rewound.ui.match.input;

import com.google.common.primitives.Doubles;
import dev.rewound.arena.client.Controls;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Vec3;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.ui.controls.ControlAction;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.scene.Camera;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;

/** What the player holds down, where they aim, and the camera that they turn. For one thread. */
public final class InputState {
    private static final Point2D MIDDLE = new Point2D(0.5, 0.5);
    private static final double LOOK_RADIANS_PER_PIXEL = 0.0022;
    private static final double LOOK_RADIANS_PER_SECOND = 1.6;
    private static final double TURN_RADIANS_PER_SECOND = 2.4;
    private static final double ZOOM_PER_SECOND = 1.3;
    private static final double AIM_PICTURES_PER_SECOND = 0.4;

    /** The field of view is set as games usually give it: across a picture of this shape. */
    private static final double USUAL_ASPECT = 16.0 / 9;

    final PlayerCamera view = new PlayerCamera();

    private final Settings settings;
    private final Set<ControlAction> held = EnumSet.noneOf(ControlAction.class);

    /** Pressed since the last frame, so that a tap between two frames counts. */
    private final Set<ControlAction> tapped = EnumSet.noneOf(ControlAction.class);

    private Point2D cursor = new Point2D(0.5, 0.44);

    public InputState(Settings settings) {
        this.settings = settings;
        view.setOverShoulder(!settings.get(Setting.CURSOR_AIM));
    }

    /** Whether the mouse turns the camera about a fixed crosshair. Otherwise it moves a cursor. */
    public boolean isMouseLook() {
        return view.isOverShoulder();
    }

    void setMouseLook(boolean mouseLook) {
        if (mouseLook != isMouseLook()) {
            releaseAll();
            view.setOverShoulder(mouseLook);
        }
    }

    /** Returns false for a key that only repeats. */
    boolean press(ControlAction action) {
        tapped.add(action);
        return held.add(action);
    }

    void release(ControlAction action) {
        held.remove(action);
    }

    public void releaseAll() {
        held.clear();
        tapped.clear();
    }

    public boolean holds(ControlAction action) {
        return held.contains(action);
    }

    /** Moves the cursor, in fractions of the picture's width and height. */
    void point(double x, double y) {
        cursor = new Point2D(Doubles.constrainToRange(x, 0, 1), Doubles.constrainToRange(y, 0, 1));
    }

    /** Turns the camera by a movement of the mouse. */
    void look(Point2D pixels) {
        Point2D turn = pixels.multiply(-LOOK_RADIANS_PER_PIXEL * settings.get(Setting.SENSITIVITY_PERCENT) / 100);
        view.orbit().turn(turn.getX(), settings.get(Setting.INVERT_LOOK) ? -turn.getY() : turn.getY());
    }

    public void spawnAt(Vec3 position) {
        view.spawnAt(position);
    }

    /** Applies the keys that aim, turn and zoom for one frame, and returns that frame's camera. */
    public Camera follow(Vec3 position, double seconds) {
        double right = axis(ControlAction.AIM_RIGHT, ControlAction.AIM_LEFT) * seconds;
        double down = axis(ControlAction.AIM_DOWN, ControlAction.AIM_UP) * seconds;
        if (isMouseLook()) {
            view.orbit().turn(-right * LOOK_RADIANS_PER_SECOND, -down * LOOK_RADIANS_PER_SECOND / 2);
        } else {
            point(cursor.getX() + right * AIM_PICTURES_PER_SECOND, cursor.getY() + down * AIM_PICTURES_PER_SECOND);
            view.orbit()
                    .turn(
                            axis(ControlAction.TURN_LEFT, ControlAction.TURN_RIGHT) * TURN_RADIANS_PER_SECOND * seconds,
                            0);
            view.orbit()
                    .zoom(Math.exp(axis(ControlAction.ZOOM_OUT, ControlAction.ZOOM_IN) * ZOOM_PER_SECOND * seconds));
        }
        view.follow(position, seconds);
        double halfWidth = Math.tan(Math.toRadians(settings.get(Setting.FIELD_OF_VIEW_DEGREES)) / 2);
        return view.camera().withFieldOfView(2 * Math.atan(halfWidth / USUAL_ASPECT));
    }

    /** The line that the player aims along. It counts every movement of the mouse since the picture was drawn. */
    public Ray aim(Camera shown, Dimension2D size) {
        Point2D at = isMouseLook() ? MIDDLE : cursor;
        return new Projection(isMouseLook() ? view.camera() : shown, size.getWidth(), size.getHeight())
                .rayAt(at.getX() * size.getWidth(), at.getY() * size.getHeight());
    }

    /** Running is relative to the camera. */
    public Controls controls(Vec3 target) {
        Vec3 right = view.camera().right();
        Vec3 ahead = new Vec3(right.z(), 0, -right.x());
        Vec3 move = ahead.times(axis(ControlAction.FORWARD, ControlAction.BACK))
                .plus(right.times(axis(ControlAction.RIGHT, ControlAction.LEFT)));
        boolean jump = holds(ControlAction.JUMP) || tapped.contains(ControlAction.JUMP);
        return new Controls(move, jump, holds(ControlAction.CROUCH), target);
    }

    public boolean holdsFire() {
        return holds(ControlAction.FIRE) || holds(ControlAction.FIRE_TOO);
    }

    public void endFrame() {
        tapped.clear();
    }

    private int axis(ControlAction more, ControlAction less) {
        return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0);
    }
}
