package dev.rewound.trace.check;

import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Pose;
import dev.rewound.trace.PoseTrack;
import dev.rewound.trace.Trace;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tries the usual mistakes of unit and axis on poses that confirm few of a game's hits. */
final class SpaceCheck {
    private static final double[] FACTORS = {100, 0.01, 1000, 0.001, 1 / 0.0254, 0.0254, 10, 0.1};

    /** Hitboxes that reach less or further than this from their actor are probably in another unit. */
    private static final double LEAST_REACH_METRES = 0.1;

    private static final double MOST_REACH_METRES = 20;

    private record Axes(String order, UnaryOperator<Vec3> change) {}

    private static final List<Axes> AXES = List.of(
            new Axes("[x, z, y]", v -> new Vec3(v.x(), v.z(), v.y())),
            new Axes("[x, z, -y]", v -> new Vec3(v.x(), v.z(), -v.y())),
            new Axes("[x, -z, y]", v -> new Vec3(v.x(), -v.z(), v.y())),
            new Axes("[-x, y, z]", v -> new Vec3(-v.x(), v.y(), v.z())),
            new Axes("[x, -y, z]", v -> new Vec3(v.x(), -v.y(), v.z())),
            new Axes("[x, y, -z]", v -> new Vec3(v.x(), v.y(), -v.z())));

    private SpaceCheck() {}

    /** Null if none of them explains the hits. */
    static @Nullable String advice(Trace trace, HitReplay hits) {
        if (hits.confirmedBy(trace, pose -> pose)) {
            // The poses are right, and something stands in the way.
            return null;
        }
        if (hits.endsAreDirections()) {
            return "Each shot's end seems to be a direction. It must be the point at which the ray ends.";
        }
        double reachMetres = trace.tracks().stream()
                        .mapToDouble(PoseTrack::reach)
                        .filter(reach -> reach > 0)
                        .min()
                        .orElse(0)
                / trace.header().unitsPerMeter();
        for (double factor : FACTORS) {
            String likely = ": the likely factor is " + PoseCheck.decimal(factor) + ".";
            if (hits.confirmedBy(trace, changed(v -> v.times(factor), 1))
                    || hits.confirmedBy(trace, changed(v -> v.times(factor), factor))) {
                return "They seem to be in another unit of length than the shots" + likely;
            }
            // Hitboxes that are made large enough are hit by any shot, so the new size must be the more plausible.
            if (!plausible(reachMetres)
                    && plausible(reachMetres * factor)
                    && hits.confirmedBy(trace, changed(v -> v, factor))) {
                return "The hitboxes seem to be in another unit of length than the positions" + likely;
            }
        }
        return AXES.stream()
                .filter(axes -> hits.confirmedBy(trace, changed(axes.change(), 1)))
                .map(axes ->
                        "They seem to be in other axes than the shots: each position fits as " + axes.order() + ".")
                .findFirst()
                .orElse(null);
    }

    private static boolean plausible(double reachMetres) {
        return reachMetres >= LEAST_REACH_METRES && reachMetres <= MOST_REACH_METRES;
    }

    private static UnaryOperator<Pose> changed(UnaryOperator<Vec3> position, double size) {
        return pose ->
                new Pose(position.apply(pose.position()), pose.rotation(), pose.hitboxes(), Vec3.ONE.times(size));
    }
}
