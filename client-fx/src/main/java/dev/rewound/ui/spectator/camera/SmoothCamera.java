package dev.rewound.ui.spectator.camera;

import dev.rewound.broadcast.Director;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Easing;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves from one camera to the next in an arc, and keeps every picture outside the cover. For one thread. */
final class SmoothCamera {
    /** The picture's near corners stay outside a wall too. */
    static final double CLEARANCE = 0.2;

    /** A move ends before the kill that the director cut for. */
    private static final double MOVE_MS = Director.LEAD_IN_MS;

    private static final double RISE_PER_METRE = 0.2;

    private @Nullable Camera from;
    private @Nullable Camera last;
    private double movedMs = MOVE_MS;

    /** From now on it moves from where it is to whatever is wanted. */
    void startMove() {
        from = last;
        movedMs = 0;
    }

    /** The next picture is where it is wanted at once. */
    void cut() {
        from = null;
        last = null;
    }

    @Nullable
    Camera last() {
        return last;
    }

    Camera next(Camera wanted, double elapsedMs, List<Solid> cover) {
        movedMs += elapsedMs;
        Camera blended =
                from == null || movedMs >= MOVE_MS ? wanted : between(from, wanted, Easing.smooth(movedMs / MOVE_MS));
        last = blended.movedBy(outside(blended.eye(), cover).minus(blended.eye()));
        return last;
    }

    private static Camera between(Camera from, Camera to, double fraction) {
        Vec3 way = to.eye().minus(from.eye());
        double rise = RISE_PER_METRE * Math.hypot(way.x(), way.z()) * 4 * fraction * (1 - fraction);
        return new Camera(
                from.eye().plus(way.times(fraction)).plus(new Vec3(0, rise, 0)),
                from.yaw() + Math.IEEEremainder(to.yaw() - from.yaw(), 2 * Math.PI) * fraction,
                from.pitch() + (to.pitch() - from.pitch()) * fraction,
                from.fieldOfView() + (to.fieldOfView() - from.fieldOfView()) * fraction);
    }

    /** The nearest point that is clear of the ground and the cover. Cover never touches other cover. */
    static Vec3 outside(Vec3 eye, List<Solid> cover) {
        Vec3 clear = new Vec3(eye.x(), Math.max(CLEARANCE, eye.y()), eye.z());
        for (Solid solid : cover) {
            Shape shape = solid.shape();
            double gap = shape.distanceTo(clear);
            if (gap < CLEARANCE) {
                Vec3 surface = gap > 0 ? shape.nearestTo(clear) : wayOut(shape, clear);
                Vec3 outwards = gap > 0 ? clear.minus(surface) : surface.minus(clear);
                clear = surface.plus(outwards.unit().times(CLEARANCE));
            }
        }
        return clear;
    }

    /** The nearest point just outside, going sideways or up. */
    private static Vec3 wayOut(Shape shape, Vec3 inside) {
        double reach = 2 * shape.extent() + 1;
        return Stream.of(
                        new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1), new Vec3(0, 1, 0))
                .map(way -> {
                    Ray back = new Ray(inside.plus(way.times(reach)), way.times(-1), reach + 1);
                    return back.at(shape.entry(back) - 0.001);
                })
                .min(Comparator.comparingDouble(inside::distanceTo))
                .orElseThrow();
    }
}
