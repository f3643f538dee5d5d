package dev.rewound.world;

import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.util.List;
import java.util.stream.IntStream;

/** A player's hitboxes in their own space, for each depth of crouch and phase of stride. */
public final class Skeleton {
    /** In the order of the hitboxes, which is how the wire names them. */
    public static final List<String> NAMES = List.of("head", "torso", "left-arm", "right-arm", "left-leg", "right-leg");

    public static final int FULL_CROUCH = 8;
    public static final int STRIDE_PHASES = 16;

    /** No hitbox reaches this far from the figure's upright axis. */
    public static final double REACH_METRES = 0.75;

    private static final int CROUCH_STEP_MM = 60;
    private static final int MUZZLE_MM = 1400;
    private static final List<List<Solid>> TABLE = IntStream.range(0, (FULL_CROUCH + 1) * STRIDE_PHASES)
            .mapToObj(i -> build(i / STRIDE_PHASES, i % STRIDE_PHASES))
            .toList();

    private Skeleton() {}

    public static List<Solid> hitboxes(int crouch, int stride) {
        return TABLE.get(crouch * STRIDE_PHASES + stride);
    }

    /** The middle of a player's head. */
    public static Vec3 head(Figure player) {
        return player.hitboxes().get(0).shape().center();
    }

    /** The middle of a player's torso. */
    public static Vec3 chest(Figure player) {
        return player.hitboxes().get(1).shape().center();
    }

    /** Shots start on the figure's own axis, so no turn can put the muzzle through a wall. */
    public static int muzzleHeightMm(int crouch) {
        return MUZZLE_MM - crouch * CROUCH_STEP_MM;
    }

    private static List<Solid> build(int crouch, int stride) {
        double drop = crouch * CROUCH_STEP_MM / 1000.0;
        double lean = drop * 0.3;
        double swing = StrictMath.sin(2 * Math.PI * stride / STRIDE_PHASES) * (0.36 - drop * 0.35);
        double shoulder = 1.38 - drop;
        return List.of(
                new Solid(NAMES.get(0), new Sphere(new Vec3(0, 1.68 - drop, lean), 0.16)),
                limb(1, new Vec3(0, 1.02 - drop, -lean), new Vec3(0, 1.3 - drop, lean * 0.6), 0.22),
                limb(2, new Vec3(0.29, shoulder, lean), new Vec3(0.1, shoulder - 0.1, 0.46 + lean), 0.08),
                limb(3, new Vec3(-0.29, shoulder, lean), new Vec3(-0.14, shoulder - 0.14, 0.34 + lean), 0.08),
                leg(4, 1, drop, swing),
                leg(5, -1, drop, -swing));
    }

    private static Solid leg(int index, int side, double drop, double swing) {
        return limb(
                index,
                new Vec3(side * 0.12, 0.8 - drop * 0.9, -drop * 0.3),
                new Vec3(side * (0.14 + drop * 0.25), 0.11 + Math.abs(swing) * 0.2, swing + drop * 0.3),
                0.11);
    }

    private static Solid limb(int index, Vec3 a, Vec3 b, double radius) {
        return new Solid(NAMES.get(index), new Capsule(a, b, radius));
    }
}
