package dev.rewound.ui.stage.raster;

import java.util.Arrays;

/**
 * Makes flat-shaded triangles readable: a dark line along each crease and outline, and haze with distance. Nearness is
 * linear across a plane, so a pixel that is out of line with its neighbours lies on an edge.
 */
public final class DepthCues {
    /** The least change of slope that is drawn as a crease. */
    private static final double CREASE_SLOPE = 0.25;

    private static final int CREASE_SHADE = 64;
    private static final int MOST_HAZE = 170;
    private static final int HAZE_STEPS = 1024;

    private DepthCues() {}

    /** Works on all that has been painted with depth so far. There is no haze up to {@code clearDepth}. */
    public static void apply(Raster raster, Projection projection, double clearDepth, int hazeColor) {
        int[] haze = new int[HAZE_STEPS + 1];
        Arrays.setAll(haze, i -> (int) (MOST_HAZE * Math.pow(1 - (double) i / HAZE_STEPS, 3)));
        float perNearness = (float) (HAZE_STEPS * clearDepth);
        float threshold = (float) (CREASE_SLOPE / projection.focalLength());
        for (int y = raster.top; y < raster.bottom; y++) {
            // Another thread may be painting the rows beyond this band.
            int down = y > raster.top && y < raster.bottom - 1 ? raster.width : 0;
            applyToRow(raster, y, down, threshold, haze, perNearness, hazeColor);
        }
    }

    private static void applyToRow(
            Raster raster, int y, int down, float threshold, int[] haze, float perNearness, int hazeColor) {
        float[] nearness = raster.nearness;
        int[] pixels = raster.pixels;
        for (int i = y * raster.width + 1, end = i + raster.width - 2; i < end; i++) {
            float near = nearness[i];
            if (near > 0) {
                float bend = Math.abs(nearness[i - 1] + nearness[i + 1] - 2 * near)
                        + Math.abs(nearness[i - down] + nearness[i + down] - 2 * near);
                int color = bend > threshold * near ? Raster.mix(pixels[i], Light.SHADE, CREASE_SHADE) : pixels[i];
                pixels[i] = Raster.mix(color, hazeColor, haze[Math.min(HAZE_STEPS, (int) (near * perNearness))]);
            }
        }
    }
}
