package dev.rewound.ui.stage.raster;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import javafx.scene.paint.Color;

/** Premultiplied ARGB pixels, each with the nearness (1 / depth) of what it shows. For one thread. */
public final class Raster {
    static final int OPAQUE = 256;

    private static final int HIDING_ALPHA = 225;

    public final int width;
    public final int height;

    /** Painting is kept to the rows from top up to bottom. */
    public final int top;

    public final int bottom;
    public final int[] pixels;

    /** 0 where only the backdrop shows. */
    public final float[] nearness;

    /** How much shadow has fallen on each pixel. */
    final byte[] shade;

    public Raster(int width, int height) {
        this.width = width;
        this.height = height;
        top = 0;
        bottom = height;
        pixels = new int[width * height];
        nearness = new float[width * height];
        shade = new byte[width * height];
    }

    private Raster(Raster whole, int top, int bottom) {
        width = whole.width;
        height = whole.height;
        this.top = top;
        this.bottom = bottom;
        pixels = whole.pixels;
        nearness = whole.nearness;
        shade = whole.shade;
    }

    /** One of so many strips of the same pixels, each of which may be painted by its own thread. */
    public Raster band(int index, int count) {
        return new Raster(this, top + (bottom - top) * index / count, top + (bottom - top) * (index + 1) / count);
    }

    public static int argb(Color color) {
        return Ints.fromBytes((byte) 255, channel(color.getRed()), channel(color.getGreen()), channel(color.getBlue()));
    }

    private static byte channel(double fraction) {
        return (byte) Math.round(fraction * 255);
    }

    public void clear() {
        for (int y = top; y < bottom; y++) {
            clearRow(y, 0);
        }
    }

    public void clearRow(int y, int color) {
        Arrays.fill(pixels, y * width, (y + 1) * width, color);
        Arrays.fill(nearness, y * width, (y + 1) * width, 0);
        Arrays.fill(shade, y * width, (y + 1) * width, (byte) 0);
    }

    public void blend(int index, int color, int alpha) {
        pixels[index] = mix(pixels[index], color, alpha);
    }

    void blend(int from, int to, int color, int alpha) {
        if (alpha == OPAQUE) {
            Arrays.fill(pixels, from, to, color);
            return;
        }
        for (int i = from; i < to; i++) {
            pixels[i] = mix(pixels[i], color, alpha);
        }
    }

    /** Paints a pixel of a solid. Only one that is all but covered hides what comes later. */
    void cover(int index, int color, int alpha, float near) {
        pixels[index] = alpha == OPAQUE ? color : mix(pixels[index], color, alpha);
        if (alpha > HIDING_ALPHA) {
            nearness[index] = near;
        }
    }

    /** Paints a run of an opaque plane, wherever it is nearer than what is there. */
    void fillRun(int y, int from, int to, Plane plane, int color) {
        double near = plane.nearness(from, y);
        double step = plane.perX();
        for (int i = y * width + from, end = i + to - from; i < end; i++, near += step) {
            if ((float) near > nearness[i]) {
                nearness[i] = (float) near;
                pixels[i] = color;
            }
        }
    }

    /** Goes {@code alpha} 256ths of the way from one colour to another, two channels at a time. */
    public static int mix(int from, int to, int alpha) {
        int rest = OPAQUE - alpha;
        int redBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * alpha) >>> 8;
        int alphaGreen = ((from >>> 8) & 0xff00ff) * rest + ((to >>> 8) & 0xff00ff) * alpha;
        return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }

    public static int alpha(double fraction) {
        return fraction >= 1 ? OPAQUE : fraction > 0 ? (int) (fraction * OPAQUE) : 0;
    }

    /** The column that holds x, kept between 0 and the width. */
    public int column(double x) {
        return x >= width ? width : x > 0 ? (int) x : 0;
    }

    public int row(double y) {
        return y >= bottom ? bottom : y > top ? (int) y : top;
    }
}
