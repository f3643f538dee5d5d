package dev.rewound.ui.spectator.camera;

import dev.rewound.broadcast.CameraAngle;
import dev.rewound.broadcast.Director;
import dev.rewound.broadcast.MatchIndex;
import dev.rewound.broadcast.PosedPlayer;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.Trace;
import dev.rewound.ui.replay.MatchProps;
import dev.rewound.ui.stage.scene.Camera;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Whom the broadcast follows and from which angle, as the director or the user chooses. JavaFX thread. */
public final class BroadcastCameras {
    /** The camera stays with a death this long before it goes to the killer. */
    private static final double LINGER_MS = 600;

    /** Free flight keeps within so many times the arena's half width. */
    private static final double FLIGHT_RANGE = 3;

    private record Setup(@Nullable String actor, CameraAngle angle, boolean alive) {}

    public final BooleanProperty directed = new SimpleBooleanProperty(true);

    private final SmoothCamera smooth = new SmoothCamera();
    private final FollowCamera follow = new FollowCamera();
    private Director director = new Director();
    private @Nullable String followed;
    private CameraAngle angle = CameraAngle.SHOULDER;
    private @Nullable Setup setup;
    private boolean seenAlive;
    private Camera free = Camera.orbiting(Vec3.ZERO, Math.PI, -0.5, 20);

    /** Nobody, in free flight. */
    public @Nullable String followed() {
        return angle == CameraAngle.FREE ? null : followed;
    }

    public @Nullable String lastFollowed() {
        return followed;
    }

    public CameraAngle angle() {
        return angle;
    }

    /** Takes over from the director. */
    public void follow(String actor) {
        setAngle(
                angle == CameraAngle.FREE || (directed.get() && angle == CameraAngle.OVERHEAD)
                        ? CameraAngle.SHOULDER
                        : angle);
        followed = actor;
        seenAlive = false;
    }

    /** Takes over from the director. Free flight starts where the camera is. */
    public void setAngle(CameraAngle chosen) {
        directed.set(false);
        if (chosen == CameraAngle.FREE && angle != CameraAngle.FREE) {
            free = Objects.requireNonNullElse(smooth.last(), free);
        }
        angle = chosen;
    }

    public void nextAngle() {
        List<CameraAngle> angles = List.of(CameraAngle.values());
        setAngle(angles.get((angles.indexOf(angle) + 1) % angles.size()));
    }

    public boolean flying() {
        return angle == CameraAngle.FREE && !directed.get();
    }

    /** Flies by metres to the right, upwards and ahead. */
    public void fly(Vec3 by) {
        setAngle(CameraAngle.FREE);
        free = free.movedBy(free.right()
                .times(by.x())
                .plus(new Vec3(0, by.y(), 0))
                .plus(free.forward().times(by.z())));
    }

    public void look(double yawBy, double pitchBy) {
        setAngle(CameraAngle.FREE);
        free = free.turnedBy(yawBy, pitchBy);
    }

    public void zoom(double factor) {
        if (angle == CameraAngle.FREE) {
            fly(new Vec3(0, 0, -8 * Math.log(factor)));
        } else {
            follow.zoom(factor);
        }
    }

    /** The picture jumps to another time, so there is nothing to move from and no shot to hold. */
    public void cut() {
        smooth.cut();
        director = new Director();
        setup = null;
        seenAlive = false;
    }

    /** Copies another broadcast's choice of player and camera. */
    public void copy(BroadcastCameras other) {
        directed.set(other.directed.get());
        followed = other.followed;
        angle = other.angle;
        free = other.free;
    }

    /** The camera for the next frame. The director may look {@code aheadMs} past the time. */
    public Camera frame(MatchIndex match, double timeMs, double aheadMs, double elapsedMs) {
        Trace trace = match.trace();
        if (directed.get()) {
            Director.Choice choice = director.choose(match, timeMs, aheadMs, elapsedMs);
            followed = choice.actor();
            angle = choice.angle();
        } else {
            passToKiller(match, timeMs);
        }
        boolean alive = PosedPlayer.at(trace, followed, timeMs).isPresent();
        seenAlive |= alive;
        Optional<PosedPlayer> player = PosedPlayer.lastAlive(trace, followed, timeMs);
        Setup now = angle == CameraAngle.FREE ? new Setup(null, angle, true) : new Setup(followed, angle, alive);
        if (!now.equals(setup)) {
            setup = now;
            smooth.startMove();
            player.ifPresent(follow::join);
        }
        return smooth.next(wanted(match, player.orElse(null), alive, timeMs, elapsedMs), elapsedMs, trace.obstacles());
    }

    /** A player who was already dead when picked keeps the camera until they respawn. */
    private void passToKiller(MatchIndex match, double timeMs) {
        if (followed != null
                && seenAlive
                && PosedPlayer.at(match.trace(), followed, timeMs).isEmpty()) {
            match.deathOf(followed, timeMs)
                    .filter(kill -> timeMs - kill.timeMs() >= LINGER_MS)
                    .flatMap(kill -> PosedPlayer.at(match.trace(), kill.killer(), timeMs))
                    .ifPresent(killer -> followed = killer.actor());
        }
    }

    private Camera wanted(
            MatchIndex match, @Nullable PosedPlayer player, boolean alive, double timeMs, double elapsedMs) {
        List<Solid> cover = match.trace().obstacles();
        if (angle == CameraAngle.FREE) {
            double range = FLIGHT_RANGE * MatchProps.ground(match.trace()).halfSize();
            Vec3 eye = free.eye().times(Math.min(1, range / free.eye().largest()));
            free = free.movedBy(SmoothCamera.outside(eye, cover).minus(free.eye()));
            return free;
        }
        if (player == null) {
            return overview(match.trace());
        }
        if (angle == CameraAngle.OVERHEAD) {
            return follow.overhead(player);
        }
        if (alive) {
            return angle == CameraAngle.EYES
                    ? follow.eyes(player, elapsedMs)
                    : follow.shoulder(player, null, elapsedMs, cover);
        }
        Vec3 killer = match.deathOf(player.actor(), timeMs)
                .flatMap(kill -> PosedPlayer.lastAlive(match.trace(), kill.killer(), timeMs))
                .map(PosedPlayer::muzzle)
                .orElse(null);
        return killer == null ? overview(match.trace()) : follow.shoulder(player, killer, elapsedMs, cover);
    }

    /** All of an arena, from one corner. */
    public static Camera overview(Trace trace) {
        return Camera.orbiting(
                Vec3.ZERO, Math.PI * 1.25, -0.33, 1.7 * MatchProps.ground(trace).halfSize());
    }
}
