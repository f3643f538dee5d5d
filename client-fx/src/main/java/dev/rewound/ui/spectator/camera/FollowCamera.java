package dev.rewound.ui.spectator.camera;

import com.google.common.primitives.Doubles;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cameras that go with one player. They steady the player's aim, which can jump from one snapshot to the next. For one thread. */
final class FollowCamera {
    private static final double FIELD_OF_VIEW = Math.toRadians(55);
    private static final double SHOULDER_TURN_MS = 170;
    private static final double EYES_TURN_MS = 45;
    private static final double RISE_MS = 140;
    private static final double BOOM_OUT_MS = 300;
    private static final double BOOM_IN_MS = 70;
    private static final double SHOULDER_METRES = 4.8;
    private static final double OVERHEAD_METRES = 19;
    private static final double OVERHEAD_PITCH = -1.05;

    private double yaw;
    private double pitch;
    private double height;
    private double boomShare = 1;
    private double zoom = 1;

    /** Takes up a player's aim and height at once. */
    void join(PosedPlayer player) {
        yaw = player.yaw();
        pitch = player.pitch();
        height = player.feet().y();
        boomShare = 1;
    }

    void zoom(double factor) {
        zoom = Doubles.constrainToRange(zoom * factor, 0.5, 2.5);
    }

    Camera eyes(PosedPlayer player, double elapsedMs) {
        turnTo(player.yaw(), player.pitch(), share(elapsedMs, EYES_TURN_MS));
        return new Camera(player.muzzle(), yaw, pitch, FIELD_OF_VIEW);
    }

    /** Behind a player, looking where they aim or else at a point. Cover in the way brings it closer. */
    Camera shoulder(PosedPlayer player, @Nullable Vec3 lookAt, double elapsedMs, List<Solid> cover) {
        Camera facing = lookAt == null
                ? new Camera(player.muzzle(), player.yaw(), player.pitch(), FIELD_OF_VIEW)
                : Camera.looking(player.muzzle(), lookAt);
        turnTo(facing.yaw(), facing.pitch(), share(elapsedMs, SHOULDER_TURN_MS));
        height += (player.feet().y() - height) * share(elapsedMs, RISE_MS);
        Vec3 feet = new Vec3(player.feet().x(), height, player.feet().z());
        Camera wanted = Camera.overShoulder(feet, yaw, pitch / 2 - 0.16, SHOULDER_METRES * zoom);
        Ray boom = Ray.between(player.feet().plus(new Vec3(0, 1.9, 0)), wanted.eye());
        double clear = cover.stream()
                .mapToDouble(solid -> solid.shape().entry(boom, SmoothCamera.CLEARANCE))
                .min()
                .orElse(Shape.NEVER);
        double clearShare = Math.min(1, clear / boom.length());
        boomShare += (clearShare - boomShare) * share(elapsedMs, clearShare < boomShare ? BOOM_IN_MS : BOOM_OUT_MS);
        return new Camera(boom.at(boomShare * boom.length()), wanted.yaw(), wanted.pitch(), FIELD_OF_VIEW);
    }

    /** The way up in the picture is the map's, and it leans towards the middle so that little of it is outside the arena. */
    Camera overhead(PosedPlayer player) {
        return Camera.orbiting(
                new Vec3(player.feet().x(), 0, player.feet().z()).times(0.75),
                Math.PI,
                OVERHEAD_PITCH,
                OVERHEAD_METRES * zoom);
    }

    private void turnTo(double toYaw, double toPitch, double share) {
        yaw += Math.IEEEremainder(toYaw - yaw, 2 * Math.PI) * share;
        pitch += (toPitch - pitch) * share;
    }

    private static double share(double elapsedMs, double lagMs) {
        return 1 - Math.exp(-elapsedMs / lagMs);
    }
}
