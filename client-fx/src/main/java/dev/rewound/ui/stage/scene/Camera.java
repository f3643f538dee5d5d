package dev.rewound.ui.stage.scene;

import com.google.common.primitives.Doubles;
import dev.rewound.geometry.Vec3;

/**
 * A point of view that never rolls. Angles are in radians.
 *
 * @param yaw 0 looks along +Z and a quarter turn along +X, as for a figure
 * @param pitch positive looks up
 * @param fieldOfView from the top of the picture to the bottom
 */
public record Camera(Vec3 eye, double yaw, double pitch, double fieldOfView) {
    private static final double USUAL_FIELD_OF_VIEW = Math.toRadians(50);
    private static final Vec3 SHOULDER_FOCUS = new Vec3(0, 1.8, 0);
    private static final double SHOULDER_ASIDE_METRES = 0.85;
    private static final double LOWEST_EYE_METRES = 0.3;

    public static Camera looking(Vec3 eye, Vec3 target) {
        Vec3 way = target.minus(eye);
        return new Camera(
                eye,
                Math.atan2(way.x(), way.z()),
                Math.atan2(way.y(), Math.hypot(way.x(), way.z())),
                USUAL_FIELD_OF_VIEW);
    }

    /** Looks at the target from a distance. A negative pitch looks down on it. */
    public static Camera orbiting(Vec3 target, double yaw, double pitch, double distance) {
        return new Camera(target.minus(direction(yaw, pitch).times(distance)), yaw, pitch, USUAL_FIELD_OF_VIEW);
    }

    /** Behind someone who stands at {@code feet}, looking over their right shoulder. */
    public static Camera overShoulder(Vec3 feet, double yaw, double pitch, double distance) {
        Camera behind = orbiting(feet.plus(SHOULDER_FOCUS), yaw, pitch, distance);
        // Looking up would swing the camera under the ground, so it slides forward along its line of sight.
        double tooLow = LOWEST_EYE_METRES - behind.eye().y();
        Vec3 slide =
                tooLow > 0 ? behind.forward().times(tooLow / behind.forward().y()) : Vec3.ZERO;
        return behind.movedBy(slide.plus(behind.right().times(SHOULDER_ASIDE_METRES)));
    }

    /** Looks straight down, with the direction of {@code yaw} at the top of the picture. */
    public static Camera above(Vec3 target, double yaw, double height) {
        return orbiting(target, yaw, -Math.PI / 2, height);
    }

    public Camera withFieldOfView(double radians) {
        return new Camera(eye, yaw, pitch, radians);
    }

    public Vec3 forward() {
        return direction(yaw, pitch);
    }

    public Vec3 right() {
        return new Vec3(-Math.cos(yaw), 0, Math.sin(yaw));
    }

    public Vec3 up() {
        return right().cross(forward());
    }

    /** It stops at straight up and straight down. */
    public Camera turnedBy(double yawBy, double pitchBy) {
        return new Camera(
                eye, yaw + yawBy, Doubles.constrainToRange(pitch + pitchBy, -Math.PI / 2, Math.PI / 2), fieldOfView);
    }

    public Camera movedBy(Vec3 offset) {
        return new Camera(eye.plus(offset), yaw, pitch, fieldOfView);
    }

    public static Vec3 direction(double yaw, double pitch) {
        return new Vec3(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    }
}
