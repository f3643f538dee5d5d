package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns convex polygons in the picture into runs of pixels, with smooth edges. For one thread. */
public final class Polygons {
    private static final int MAX_EDGES = 128;

    /** Takes the pixels from {@code from} up to {@code to} of a row, which are covered by {@code alpha} 256ths. */
    public interface Brush {
        void paint(int y, int from, int to, int alpha);
    }

    private final Raster raster;

    // A pixel's coverage by an edge is perX * x + perY * y + base, and the least of these is the polygon's.
    private final double[] perX = new double[MAX_EDGES];
    private final double[] perY = new double[MAX_EDGES];
    private final double[] base = new double[MAX_EDGES];
    private int edges;

    public Polygons(Raster raster) {
        this.raster = raster;
    }

    public void fill(List<Vec3> corners, int color, double opacity) {
        int strength = Raster.alpha(opacity);
        scan(
                corners,
                0,
                (y, from, to, alpha) ->
                        raster.blend(y * raster.width + from, y * raster.width + to, color, (alpha * strength) >> 8));
    }

    /** Growing by a part of a pixel closes the seams between neighbours. */
    public void scan(List<Vec3> corners, double grow, Brush brush) {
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
                scanRow(y, first, last, brush);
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
                edges++;
            }
            from = to;
        }
        return Math.abs(area) > 0.1;
    }

    private void scanRow(int y, int first, int last, Brush brush) {
        double touchedFrom = first;
        double touchedTo = last;
        double fullFrom = first;
        double fullTo = last;
        for (int i = 0; i < edges; i++) {
            double atZero = perY[i] * y + base[i];
            if (Math.abs(perX[i]) < 1e-9) {
                touchedTo = atZero <= 0 ? 0 : touchedTo;
                fullTo = atZero < 1 ? 0 : fullTo;
                continue;
            }
            double ramp = 1 / perX[i];
            double start = 1 - atZero * ramp;
            if (ramp > 0) {
                touchedFrom = start > touchedFrom ? start : touchedFrom;
                fullFrom = start + ramp > fullFrom ? start + ramp : fullFrom;
            } else {
                touchedTo = start < touchedTo ? start : touchedTo;
                fullTo = start + ramp < fullTo ? start + ramp : fullTo;
            }
        }
        for (int x = raster.column(touchedFrom), end = raster.column(touchedTo); x < end; x++) {
            if (x == (int) fullFrom && x < (int) fullTo) {
                brush.paint(y, x, (int) fullTo, Raster.OPAQUE);
                x = (int) fullTo - 1;
            } else {
                brush.paint(y, x, x + 1, Raster.alpha(coverage(x, y)));
            }
        }
    }

    private double coverage(int x, int y) {
        double least = 1;
        for (int i = 0; i < edges; i++) {
            double coverage = perX[i] * x + perY[i] * y + base[i];
            least = coverage < least ? coverage : least;
        }
        return least;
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
