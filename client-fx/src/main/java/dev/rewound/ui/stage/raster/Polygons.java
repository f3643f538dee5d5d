package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Turns convex polygons in the picture into runs of pixels, with smooth edges. For one thread. */
public final class Polygons {
    private static final int MAX_EDGES = 128;

    private final Raster raster;

    // A pixel's coverage by an edge is perX * x + perY * y + base, and the least of these is the polygon's.
    private final double[] perX = new double[MAX_EDGES];
    private final double[] perY = new double[MAX_EDGES];
    private final double[] base = new double[MAX_EDGES];
    private final double[] atRowStart = new double[MAX_EDGES];

    /** Along a row, how many pixels an edge's coverage takes to rise from 0 to 1. Zero for a level edge. */
    private final double[] pixelsPerRamp = new double[MAX_EDGES];

    private int edges;
    private final RowSpan span;

    public Polygons(Raster raster) {
        this.raster = raster;
        span = new RowSpan(raster.width);
    }

    public void fill(List<Vec3> corners, int color, double opacity) {
        int strength = Raster.alpha(opacity);
        scan(corners, 0, row -> {
            int start = row.y * raster.width;
            for (int x = row.from; x < row.fullFrom; x++) {
                raster.blend(start + x, color, (row.edgeAlpha[x] * strength) >> 8);
            }
            raster.blend(start + row.fullFrom, start + row.fullTo, color, strength);
            for (int x = row.fullTo; x < row.to; x++) {
                raster.blend(start + x, color, (row.edgeAlpha[x] * strength) >> 8);
            }
        });
    }

    /** Growing by a part of a pixel closes the seams between neighbours. */
    public void scan(List<Vec3> corners, double grow, Consumer<RowSpan> brush) {
        double left = Double.MAX_VALUE;
        double right = -left;
        double top = left;
        double bottom = -left;
        for (Vec3 corner : corners) {
            left = Math.min(left, corner.x());
            right = Math.max(right, corner.x());
            top = Math.min(top, corner.y());
            bottom = Math.max(bottom, corner.y());
        }
        int first = raster.column(left - 0.5);
        int last = raster.column(right + 1.5);
        if (first < last && findEdges(corners, grow)) {
            for (int y = raster.row(top - 0.5), end = raster.row(bottom + 1.5); y < end; y++) {
                if (findSpan(y, first, last)) {
                    brush.accept(span);
                }
            }
        }
    }

    private boolean findEdges(List<Vec3> corners, double grow) {
        double area = 0;
        for (int i = 2; i < corners.size(); i++) {
            area += turn(corners.get(0), corners.get(i - 1), corners.get(i));
        }
        edges = 0;
        Vec3 from = corners.get(corners.size() - 1);
        for (Vec3 to : corners) {
            double dx = to.x() - from.x();
            double dy = to.y() - from.y();
            double length = Math.copySign(Math.sqrt(dx * dx + dy * dy), area);
            if (Math.abs(length) > 1e-6) {
                perX[edges] = -dy / length;
                perY[edges] = dx / length;
                base[edges] = perX[edges] * (0.5 - from.x()) + perY[edges] * (0.5 - from.y()) + 0.5 + grow;
                pixelsPerRamp[edges] = Math.abs(perX[edges]) < 1e-9 ? 0 : 1 / perX[edges];
                edges++;
            }
            from = to;
        }
        return Math.abs(area) > 0.1;
    }

    /** Returns whether the polygon touches the row. */
    private boolean findSpan(int y, int first, int last) {
        double touchedFrom = first;
        double touchedTo = last;
        double fullFrom = first;
        double fullTo = last;
        for (int i = 0; i < edges; i++) {
            double atZero = perY[i] * y + base[i];
            atRowStart[i] = atZero;
            double ramp = pixelsPerRamp[i];
            double start = 1 - atZero * ramp;
            if (ramp > 0) {
                touchedFrom = start > touchedFrom ? start : touchedFrom;
                fullFrom = start + ramp > fullFrom ? start + ramp : fullFrom;
            } else if (ramp < 0) {
                touchedTo = start < touchedTo ? start : touchedTo;
                fullTo = start + ramp < fullTo ? start + ramp : fullTo;
            } else {
                touchedTo = atZero <= 0 ? 0 : touchedTo;
                fullTo = atZero < 1 ? 0 : fullTo;
            }
        }
        span.y = y;
        span.from = raster.column(touchedFrom);
        span.to = raster.column(touchedTo);
        if (span.from >= span.to) {
            return false;
        }
        span.fullFrom = Math.min(span.to, raster.column(fullFrom));
        span.fullTo = Math.max(span.fullFrom, raster.column(fullTo));
        findCoverage(span.from, span.fullFrom);
        findCoverage(span.fullTo, span.to);
        return true;
    }

    private void findCoverage(int from, int to) {
        for (int x = from; x < to; x++) {
            int least = Raster.OPAQUE;
            for (int i = 0; i < edges; i++) {
                least = Math.min(least, (int) ((perX[i] * x + atRowStart[i]) * Raster.OPAQUE));
            }
            span.edgeAlpha[x] = Math.max(0, least);
        }
    }

    /** The convex hull of points by their x and y. */
    public static List<Vec3> hull(List<Vec3> points) {
        List<Vec3> sorted = new ArrayList<>(points);
        sorted.sort(Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y));
        List<Vec3> hull = new ArrayList<>();
        for (int side = 0; side < 2 && !sorted.isEmpty(); side++) {
            int floor = hull.size() + 2;
            for (int i = 0; i < sorted.size(); i++) {
                Vec3 point = sorted.get(side == 0 ? i : sorted.size() - 1 - i);
                while (hull.size() >= floor && turn(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point) <= 0) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
        }
        return hull;
    }

    private static double turn(Vec3 a, Vec3 b, Vec3 c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
