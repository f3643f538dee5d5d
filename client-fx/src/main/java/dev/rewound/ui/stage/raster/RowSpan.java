package dev.rewound.ui.stage.raster;

/**
 * The pixels of one row that a polygon touches, from {@code from} up to {@code to}. Those from {@code fullFrom} up to
 * {@code fullTo} are wholly covered. {@link Polygons} fills one span again for each row.
 */
public final class RowSpan {
    public int y;
    public int from;
    public int to;
    int fullFrom;
    int fullTo;

    /** By column. Set only outside the wholly covered part. */
    final int[] edgeAlpha;

    RowSpan(int width) {
        edgeAlpha = new int[width];
    }

    /** How much of a pixel is covered, in 256ths. */
    public int alpha(int x) {
        return x >= fullFrom && x < fullTo ? Raster.OPAQUE : edgeAlpha[x];
    }
}
