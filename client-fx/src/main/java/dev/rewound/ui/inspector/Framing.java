package dev.rewound.ui.inspector;

import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.Camera;
import java.util.List;
import java.util.Objects;

/** Where to stand to see a shot: a little to the side of its ray, where the layers lie furthest apart and no cover is in the way. */
record Framing(Vec3 center, double yaw, double distance) {
    static final double FIELD_OF_VIEW = Math.toRadians(34);
    static final double PITCH = Math.toRadians(-13);

    private static final double[] SIDE_DEGREES = {24, -24, 40, -40, 60, -60};

    /** Room above and below the figures for their labels and the toolbars. */
    private static final double HEADROOM = 1.6;

    /** A target that has since respawned is too far away to be in the same picture. */
    private static final double FURTHEST_LAYER = 5;

    static Framing of(ChosenShot chosen, Level level) {
        List<Look> looks = List.copyOf(chosen.looks().values());
        if (looks.isEmpty()) {
            Ray ray = chosen.ray();
            return new Framing(ray.at(Math.min(ray.length(), 4)), yawOf(ray) + Math.toRadians(SIDE_DEGREES[0]), 12);
        }
        Look first = looks.get(0);
        Extents all = Extents.of(first.target())
                .with(Extents.of(
                        first.onRay().distanceTo(first.head()) < FURTHEST_LAYER ? first.onRay() : first.head()));
        Vec3 spread = Vec3.ZERO;
        for (Look look : looks) {
            Vec3 apart = look.head().minus(first.head());
            if (apart.length() < FURTHEST_LAYER) {
                all = all.with(Extents.of(look.target()));
                spread = apart.length() > spread.length() ? apart : spread;
            }
        }
        double size = Math.max(0.3, Math.max(all.height(), all.width() * 0.6));
        double distance = HEADROOM * size / 2 / Math.tan(FIELD_OF_VIEW / 2);
        Vec3 center = all.center().plus(new Vec3(0, size * 0.06, 0));
        Framing best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (double degrees : SIDE_DEGREES) {
            Framing candidate = new Framing(center, yawOf(first.ray()) + Math.toRadians(degrees), distance);
            double score = candidate.score(spread.unit(), chosen, level) - Math.abs(degrees) / 90;
            if (best == null || score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return Objects.requireNonNull(best);
    }

    static double yawOf(Ray ray) {
        return Math.atan2(ray.direction().x(), ray.direction().z());
    }

    private double score(Vec3 spread, ChosenShot chosen, Level level) {
        Camera camera = Camera.orbiting(center, yaw, PITCH, distance);
        Ray sight = Ray.between(camera.eye(), center);
        boolean hidden = level.obstacles().stream().anyMatch(shape -> shape.entry(sight) != Shape.NEVER);
        boolean behindShooter = sight.distanceTo(chosen.ray().start()) < 1;
        return Math.abs(spread.dot(camera.right())) - (hidden ? 0.6 : 0) - (behindShooter ? 0.6 : 0);
    }
}
