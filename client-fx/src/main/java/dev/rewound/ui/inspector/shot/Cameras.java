package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Orbit;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Chooses the camera, for a shot seen close up or for the match at large. JavaFX thread. */
public final class Cameras {
    /** A camera, the point that it is there to show, and any more that cover must not hide. An eye sees what it sees. */
    public record Aim(Camera camera, Vec3 at, List<Vec3> subjects) {
        public boolean hiddenBy(Shape shape) {
            return subjects.stream().anyMatch(subject -> Framing.between(shape, camera.eye(), subject));
        }
    }

    private static final double TARGET_FIELD_OF_VIEW = Math.toRadians(65);

    public final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.ORBIT);
    public final ObjectProperty<@Nullable String> followed = new SimpleObjectProperty<>();

    /** Counts the user's turns and zooms, for a view to watch. */
    public final IntegerProperty moves = new SimpleIntegerProperty();

    private final Orbit aroundShot = new Orbit(Orbit.Limits.FREE, 0, Framing.PITCH, 6);
    private final Orbit aroundLevel = new Orbit(Orbit.Limits.FREE, Math.PI / 4, -0.62, 30);
    private final Orbit aroundPlayer = new Orbit(Orbit.Limits.FREE, Math.PI / 4, -0.38, 8);
    private Orbit inUse = aroundLevel;
    private Framing framing = new Framing(Vec3.ZERO, 0, 6, List.of());

    /** Where the followed player was last seen, so that the camera waits there while they are dead. */
    private Vec3 lastSeen = Vec3.ZERO;

    public void frame(Framing shot) {
        framing = shot;
        aroundShot.set(shot.yaw(), Framing.PITCH, shot.distance());
        if (viewpoint.get() == Viewpoint.FOLLOW) {
            viewpoint.set(Viewpoint.ORBIT);
        }
        moved();
    }

    public void survey(StageLevel level) {
        aroundLevel.set(Math.PI / 4, -0.62, level.halfWidthInUse() * 2.1);
        lastSeen = level.ground().center();
        moved();
    }

    public void follow(String actor) {
        followed.set(actor);
        viewpoint.set(Viewpoint.FOLLOW);
    }

    public void cycle(boolean closeUp) {
        List<Viewpoint> usable = Stream.of(Viewpoint.values())
                .filter(view -> closeUp || !view.needsShot())
                .toList();
        viewpoint.set(usable.get((usable.indexOf(viewpoint.get()) + 1) % usable.size()));
    }

    /** An eye cannot be turned, so turning goes over to the orbit. */
    public void turn(double yawBy, double pitchBy) {
        if (viewpoint.get().needsShot()) {
            viewpoint.set(Viewpoint.ORBIT);
        }
        inUse.turn(yawBy, viewpoint.get() == Viewpoint.TOP ? 0 : pitchBy);
        moved();
    }

    public void zoom(double factor) {
        inUse.zoom(factor);
        moved();
    }

    private void moved() {
        moves.set(moves.get() + 1);
    }

    /**
     * The camera for the present viewpoint.
     *
     * @param chosen the chosen shot, while the playhead is near it
     */
    public Aim aim(@Nullable ChosenShot chosen, @Nullable Figure player, StageLevel level) {
        if (player != null) {
            // The position, unlike the hitboxes, does not bob with each stride.
            lastSeen = player.position()
                    .plus(new Vec3(
                            0,
                            Math.rint(Extents.of(player).center().y()
                                    - player.position().y()
                                    + 0.3),
                            0));
        }
        Viewpoint view = viewpoint.get();
        if (view == Viewpoint.FOLLOW || (chosen == null && view.needsShot())) {
            inUse = aroundPlayer;
            return new Aim(aroundPlayer.around(lastSeen), lastSeen, List.of(lastSeen));
        }
        if (chosen != null) {
            inUse = aroundShot;
            return onShot(view, chosen);
        }
        inUse = aroundLevel;
        Vec3 center = level.ground().center();
        return new Aim(
                view == Viewpoint.TOP
                        ? Camera.above(center, aroundLevel.yaw() - Math.PI / 4, aroundLevel.distance() * 1.1)
                        : aroundLevel.around(center),
                center,
                List.of());
    }

    private Aim onShot(Viewpoint view, ChosenShot chosen) {
        Vec3 center = framing.center();
        Vec3 muzzle = chosen.ray().start();
        TargetPlacement target = chosen.latestPlacement();
        if (view == Viewpoint.TARGET && target != null) {
            double zoomed = TARGET_FIELD_OF_VIEW * Math.min(1.5, aroundShot.distance() / framing.distance());
            return new Aim(Camera.looking(target.head(), muzzle).withFieldOfView(zoomed), target.head(), List.of());
        }
        if (view == Viewpoint.SHOOTER) {
            double halfHeight = aroundShot.distance() * Math.tan(Framing.FIELD_OF_VIEW / 2);
            double fieldOfView = 2 * Math.atan(Math.min(1, halfHeight / muzzle.distanceTo(center)));
            return new Aim(Camera.looking(muzzle, center).withFieldOfView(fieldOfView), center, List.of());
        }
        Camera camera = view == Viewpoint.TOP
                ? Camera.above(
                        center,
                        Framing.yawOf(chosen.ray()) + aroundShot.yaw() - framing.yaw(),
                        aroundShot.distance() * 1.25)
                : aroundShot.around(center);
        return new Aim(camera.withFieldOfView(Framing.FIELD_OF_VIEW), center, framing.keptClear(camera.eye()));
    }
}
