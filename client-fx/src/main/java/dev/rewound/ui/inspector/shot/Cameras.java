package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Cutaway;
import dev.rewound.ui.stage.scene.Orbit;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Chooses the camera, for a shot seen close up or for the match at large. JavaFX thread. */
public final class Cameras {
    /**
     * A camera and what it is there to show.
     *
     * @param subjects the points that solid cover must not hide; none for a camera that shows what an eye would see
     * @param cutaway what to leave out of a level mesh for the same purpose
     */
    public record Aim(Camera camera, Vec3 at, List<Vec3> subjects, Cutaway cutaway) {
        static Aim uncut(Camera camera, Vec3 at) {
            return new Aim(camera, at, List.of(), Cutaway.NONE);
        }

        public boolean hiddenBy(Shape shape) {
            return Framing.hides(shape, camera.eye(), subjects);
        }
    }

    private static final double TARGET_FIELD_OF_VIEW = Math.toRadians(65);
    /** How far the free camera moves for a zoom by a factor of e, in metres. */
    private static final double FREE_ZOOM_METRES = 4;
    /** A level mesh is kept from this far in front of what the camera shows, and up to this far above its feet. */
    private static final double CUT_MARGIN = 0.7;

    private static final double KEPT_ABOVE_FEET = 0.2;

    public final ObjectProperty<Viewpoint> viewpoint = new SimpleObjectProperty<>(Viewpoint.ORBIT);
    public final ObjectProperty<@Nullable String> followed = new SimpleObjectProperty<>();
    /** Counts the user's turns, pans and zooms, for a view to watch. */
    public final IntegerProperty moves = new SimpleIntegerProperty();

    private final Orbit aroundShot = new Orbit(Orbit.Limits.FREE, 0, Framing.PITCH, 6);
    private final Orbit aroundLevel = new Orbit(Orbit.Limits.FREE, Math.PI / 4, -0.62, 30);
    private final Orbit aroundPlayer = new Orbit(Orbit.Limits.FREE, Math.PI / 4, -0.38, 8);
    private Orbit inUse = aroundLevel;
    private Prop.@Nullable Ground surveyed;
    private Framing framing = new Framing(Vec3.ZERO, 0, 6, List.of(), 0);
    /** The camera of the last picture, which the free camera starts from and then moves. */
    private Camera latest = aroundLevel.around(Vec3.ZERO);
    /** Where the followed player was last seen, so that the camera waits there while they are dead. */
    private Vec3 lastSeen = Vec3.ZERO;

    private double lastSeenFeet;

    public void frame(Framing shot) {
        framing = shot;
        aroundShot.set(shot.yaw(), Framing.PITCH, shot.distance());
        aroundShot.recenter();
        if (viewpoint.get() == Viewpoint.FOLLOW || viewpoint.get() == Viewpoint.FREE) {
            viewpoint.set(Viewpoint.ORBIT);
        }
        moved();
    }

    /** A match begins. The camera stays as the user left it, unless the level is another. */
    public void enter(StageLevel level) {
        if (!level.ground().equals(surveyed)) {
            survey(level);
        }
    }

    /** Shows the whole level. */
    public void survey(StageLevel level) {
        surveyed = level.ground();
        aroundLevel.set(Math.PI / 4, -0.62, level.halfWidthInUse() * 2.1);
        aroundLevel.recenter();
        aroundPlayer.recenter();
        lastSeen = level.ground().center();
        if (viewpoint.get() == Viewpoint.FREE) {
            viewpoint.set(Viewpoint.ORBIT);
        }
        moved();
    }

    public void follow(String actor) {
        aroundPlayer.recenter();
        followed.set(actor);
        viewpoint.set(Viewpoint.FOLLOW);
    }

    public void cycle(boolean closeUp) {
        List<Viewpoint> usable = Stream.of(Viewpoint.values())
                .filter(view -> closeUp || !view.needsShot())
                .toList();
        viewpoint.set(usable.get((usable.indexOf(viewpoint.get()) + 1) % usable.size()));
    }

    /** The shooter's and the target's eyes cannot be turned, so turning goes over to the orbit. */
    public void turn(double yawBy, double pitchBy) {
        if (viewpoint.get() == Viewpoint.FREE) {
            latest = latest.turnedBy(yawBy, pitchBy);
        } else {
            leaveEye();
            inUse.turn(yawBy, viewpoint.get() == Viewpoint.TOP ? 0 : pitchBy);
        }
        moved();
    }

    /** Slides the camera to the right and upwards, by fractions of the picture's height. */
    public void pan(double right, double up) {
        boolean free = viewpoint.get() == Viewpoint.FREE;
        double height = 2 * (free ? FREE_ZOOM_METRES : inUse.distance()) * Math.tan(latest.fieldOfView() / 2);
        if (free) {
            fly(new Vec3(right * height, up * height, 0));
        } else {
            leaveEye();
            inUse.pan(latest.right().times(right * height).plus(latest.up().times(up * height)));
            moved();
        }
    }

    public void zoom(double factor) {
        if (viewpoint.get() == Viewpoint.FREE) {
            fly(new Vec3(0, 0, -Math.log(factor) * FREE_ZOOM_METRES));
        } else {
            inUse.zoom(factor);
            moved();
        }
    }

    /** Goes over to the free camera, and moves it by metres to the right, upwards and ahead. */
    public void fly(Vec3 by) {
        viewpoint.set(Viewpoint.FREE);
        latest = latest.movedBy(latest.right()
                .times(by.x())
                .plus(latest.up().times(by.y()))
                .plus(latest.forward().times(by.z())));
        moved();
    }

    private void leaveEye() {
        if (viewpoint.get().needsShot()) {
            viewpoint.set(Viewpoint.ORBIT);
        }
    }

    private void moved() {
        moves.set(moves.get() + 1);
    }

    /** The camera for the next picture. {@code chosen} is the chosen shot while the playhead is near it. */
    public Aim aim(@Nullable ChosenShot chosen, @Nullable Figure player, StageLevel level) {
        if (player != null) {
            // The position, unlike the hitboxes, does not bob with each stride.
            Extents body = Extents.of(player);
            lastSeen = player.position()
                    .plus(new Vec3(
                            0, Math.rint(body.center().y() - player.position().y() + 0.3), 0));
            lastSeenFeet = body.low().y();
        }
        Aim aim = aim(viewpoint.get(), chosen, level);
        latest = aim.camera();
        return aim;
    }

    private Aim aim(Viewpoint view, @Nullable ChosenShot chosen, StageLevel level) {
        if (view == Viewpoint.FREE) {
            Vec3 ahead = latest.eye().plus(latest.forward().times(FREE_ZOOM_METRES));
            return chosen == null ? Aim.uncut(latest, ahead) : onFraming(latest, false);
        }
        if (view == Viewpoint.FOLLOW || (chosen == null && view.needsShot())) {
            inUse = aroundPlayer;
            Camera camera = aroundPlayer.around(lastSeen);
            return new Aim(camera, lastSeen, List.of(lastSeen), cutaway(camera, List.of(lastSeen), lastSeenFeet));
        }
        if (chosen != null) {
            inUse = aroundShot;
            return onShot(view, chosen);
        }
        inUse = aroundLevel;
        Vec3 center = level.ground().center();
        Vec3 panned = center.plus(aroundLevel.offset());
        Camera camera = view == Viewpoint.TOP
                ? Camera.above(panned, aroundLevel.yaw() - Math.PI / 4, aroundLevel.distance() * 1.1)
                : aroundLevel.around(center);
        return new Aim(camera, panned, List.of(), Cutaway.above(level.headHeight()));
    }

    private Aim onShot(Viewpoint view, ChosenShot chosen) {
        Vec3 center = framing.center();
        Vec3 muzzle = chosen.path().start();
        TargetPlacement target = chosen.latestPlacement();
        if (view == Viewpoint.TARGET && target != null) {
            double zoomed = TARGET_FIELD_OF_VIEW * Math.min(1.5, aroundShot.distance() / framing.distance());
            return Aim.uncut(Camera.looking(target.head(), muzzle).withFieldOfView(zoomed), target.head());
        }
        if (view == Viewpoint.SHOOTER) {
            double halfHeight = aroundShot.distance() * Math.tan(Framing.FIELD_OF_VIEW / 2);
            double fieldOfView = 2 * Math.atan(Math.min(1, halfHeight / muzzle.distanceTo(center)));
            return Aim.uncut(Camera.looking(muzzle, center).withFieldOfView(fieldOfView), center);
        }
        Camera camera = view == Viewpoint.TOP
                ? Camera.above(
                        center.plus(aroundShot.offset()),
                        Framing.yawOf(chosen.ray()) + aroundShot.yaw() - framing.yaw(),
                        aroundShot.distance() * 1.25)
                : aroundShot.around(center);
        return onFraming(camera.withFieldOfView(Framing.FIELD_OF_VIEW), true);
    }

    /** The free camera cuts the level away only while it looks at the shot from nearby. */
    private Aim onFraming(Camera camera, boolean always) {
        Vec3 toShot = framing.center().minus(camera.eye());
        boolean watching = always
                || (toShot.length() < 3 * framing.distance()
                        && toShot.unit().dot(camera.forward()) > Math.cos(camera.fieldOfView()));
        return watching
                ? new Aim(
                        camera,
                        framing.center(),
                        framing.keptClear(camera.eye()),
                        cutaway(
                                camera,
                                framing.subjects().isEmpty() ? List.of(framing.center()) : framing.subjects(),
                                framing.feetHeight()))
                : Aim.uncut(camera, camera.eye());
    }

    private static Cutaway cutaway(Camera camera, List<Vec3> subjects, double feetHeight) {
        double nearest = subjects.stream()
                .mapToDouble(subject -> subject.minus(camera.eye()).dot(camera.forward()))
                .min()
                .orElse(0);
        return new Cutaway(nearest - CUT_MARGIN, feetHeight + KEPT_ABOVE_FEET);
    }
}
