package dev.rewound.ui.stage.scene;

import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Cuts polygons with a plane. */
public final class HalfSpace {
    private HalfSpace() {}

    /** The part of a convex polygon that reaches no further than a limit in a direction. */
    public static List<Vec3> clip(List<Vec3> polygon, Vec3 direction, double limit) {
        List<Vec3> kept = new ArrayList<>(polygon.size() + 1);
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get((i == 0 ? polygon.size() : i) - 1);
            Vec3 to = polygon.get(i);
            double fromOver = from.dot(direction) - limit;
            double toOver = to.dot(direction) - limit;
            if ((fromOver > 0) != (toOver > 0)) {
                kept.add(from.towards(to, fromOver / (fromOver - toOver)));
            }
            if (toOver <= 0) {
                kept.add(to);
            }
        }
        return kept;
    }
}
