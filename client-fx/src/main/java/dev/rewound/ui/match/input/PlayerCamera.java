package dev.rewound.ui.match.input;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Orbit;

/**
 * The camera behind the player. Under mouse look it is just over their right shoulder. Under cursor aim it is higher
 * and further back, so that the cursor can reach more of the arena. For one thread.
 */
final class PlayerCamera {
    private static final double SHOULDER_PITCH = -0.06;
    private static final Vec3 OVERVIEW_FOCUS = new Vec3(0, 2.1, 0);

    /** How quickly the camera follows a jump. Following at once would throw the aim. */
    private static final double RISE_PER_SECOND = 7;

    final Orbit shoulder = new Orbit(new Orbit.Limits(-1.2, 1, 2, 6), 0, SHOULDER_PITCH, 4);
    final Orbit overview = new Orbit(new Orbit.Limits(-1.25, -0.04, 3, 22), 0, -0.27, 7);

    private boolean overShoulder;
    private Vec3 feet = Vec3.ZERO;

    boolean isOverShoulder() {
        return overShoulder;
    }

    /** The camera keeps its heading. */
    void setOverShoulder(boolean chosen) {
        double yaw = orbit().yaw();
        overShoulder = chosen;
        orbit().turn(yaw - orbit().yaw(), 0);
    }

    Orbit orbit() {
        return overShoulder ? shoulder : overview;
    }

    /** Moves behind someone who has just appeared, and looks at the middle of the map. */
    void spawnAt(Vec3 position) {
        feet = position;
        double yaw = Math.atan2(-position.x(), -position.z());
        shoulder.set(yaw, SHOULDER_PITCH, shoulder.distance());
        overview.turn(yaw - overview.yaw(), 0);
    }

    void follow(Vec3 position, double seconds) {
        double lag = (feet.y() - position.y()) * Math.exp(-RISE_PER_SECOND * seconds);
        feet = position.plus(new Vec3(0, Math.abs(lag) < 0.001 ? 0 : lag, 0));
    }

    Camera camera() {
        if (!overShoulder) {
            return overview.around(feet.plus(OVERVIEW_FOCUS));
        }
        return Camera.overShoulder(feet, shoulder.yaw(), shoulder.pitch(), shoulder.distance());
    }
}
