package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Easing;
import java.util.Arrays;

/** The sun, and what it makes of a colour. */
public final class Light {
    static final Vec3 TO_SUN = new Vec3(0.42, 0.82, 0.39).unit();
    public static final int WHITE = 0xffffffff;

    /** Shade is a deep blue: black would look dirty. */
    static final int SHADE = 0xff0d1030;

    private static final int STEPS = 128;

    /** How far towards shade (negative) or white each slope is, in soft bands like a cartoon's. */
    private static final int[] BANDS = new int[STEPS + 1];

    static {
        for (int i = 0; i <= STEPS; i++) {
            double facing = 2.0 * i / STEPS - 1;
            double band =
                    -0.36 + 0.08 * facing + 0.24 * smoothStep(facing, -0.25, 0.1) + 0.14 * smoothStep(facing, 0.6, 0.9);
            BANDS[i] = (int) (band * Raster.OPAQUE);
        }
    }

    private Light() {}

    /** A colour's shades on a curved surface, by {@link #step}. */
    static int[] curved(int color) {
        int[] shades = new int[BANDS.length];
        Arrays.setAll(shades, i -> toned(color, BANDS[i]));
        return shades;
    }

    /** Which shade a curved surface has, given the cosine of its angle to the sun. */
    static int step(double facing) {
        return Math.max(0, Math.min(STEPS, (int) ((facing + 1) * (STEPS / 2.0))));
    }

    /** A flat face. The sideways term keeps apart two faces that are both in shade. */
    public static int flat(int color, Vec3 normal) {
        return toned(color, (int)
                ((normal.dot(TO_SUN) * 0.3 + normal.y() * 0.12 + Math.abs(normal.x()) * 0.1 - 0.22) * Raster.OPAQUE));
    }

    public static int toned(int color, int tone) {
        return tone < 0 ? Raster.mix(color, SHADE, -tone) : Raster.mix(color, WHITE, tone);
    }

    private static double smoothStep(double value, double from, double to) {
        return Easing.smooth((value - from) / (to - from));
    }
}
