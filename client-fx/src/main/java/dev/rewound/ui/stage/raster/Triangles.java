package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Cutaway;
import java.util.List;

/**
 * Fills flat-shaded, two-sided triangles against the depth buffer, without smoothing, so that neighbours leave no seam.
 * The camera never rolls, so a cutaway is one greatest nearness for each row of pixels. For one thread.
 */
final class Triangles {
    private static final double CUT_EDGE_PIXELS = 1.5;
    /** A surface whose normal points up this much is tiled in metres, for a sense of scale. */
    private static final double LEVEL_FLOOR = 0.99999;
    /** The tiles fade out up to this depth. */
    private static final double TILED_METRES = 40;

    private static final int TILE_TONE = 20;

    private final Raster raster;
    private final Projection projection;
    private final int baseColor;
    private final int edgeColor;
    /** For each row, what is nearer than this is cut away. */
    private final double[] limits;

    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private Plane plane = new Plane(0, 0, 0);
    private int color;
    private boolean floor;

    Triangles(Raster raster, Projection projection, Cutaway cutaway, int baseColor, int edgeColor) {
        this.raster = raster;
        this.projection = projection;
        this.baseColor = baseColor;
        this.edgeColor = edgeColor;
        limits = new double[raster.height + 1];
        double overFloor = projection.eye().y() - cutaway.floorHeight();
        for (int y = raster.top; y <= raster.bottom; y++) {
            double fall = -projection
                    .turnToWorld(new Vec3(0, projection.slopeY(y + 0.5), 1))
                    .y();
            double floorNearness = overFloor > 0 ? fall / overFloor : 0;
            limits[y] = Math.max(1 / Math.max(1e-6, cutaway.depth()), floorNearness);
        }
    }

    /** @param view three corners in view space */
    void paint(double[] view) {
        int behind = (view[2] < Projection.NEAR ? 1 : 0)
                + (view[5] < Projection.NEAR ? 1 : 0)
                + (view[8] < Projection.NEAR ? 1 : 0);
        if (behind == 0) {
            for (int i = 0; i < 3; i++) {
                xs[i] = projection.x(view[3 * i], view[3 * i + 2]);
                ys[i] = projection.y(view[3 * i + 1], view[3 * i + 2]);
            }
            if (mayCoverAPixel()) {
                shade(view);
                fill(0, 1, 2);
            }
        } else if (behind < 3) {
            List<Vec3> corners = projection.clippedFromView(List.of(corner(view, 0), corner(view, 1), corner(view, 2)));
            for (int i = 0; i < corners.size(); i++) {
                xs[i] = corners.get(i).x();
                ys[i] = corners.get(i).y();
            }
            shade(view);
            for (int i = 2; i < corners.size(); i++) {
                fill(0, i - 1, i);
            }
        }
    }

    private static Vec3 corner(double[] view, int index) {
        return new Vec3(view[3 * index], view[3 * index + 1], view[3 * index + 2]);
    }

    private boolean mayCoverAPixel() {
        return differ(raster.row(ys[0] + 0.5), raster.row(ys[1] + 0.5), raster.row(ys[2] + 0.5))
                && differ(raster.column(xs[0] + 0.5), raster.column(xs[1] + 0.5), raster.column(xs[2] + 0.5));
    }

    private void shade(double[] view) {
        Vec3 first = corner(view, 0);
        Vec3 normal = corner(view, 1).minus(first).cross(corner(view, 2).minus(first));
        double offset = normal.dot(first);
        plane = Plane.inView(projection, normal.times(1 / offset));
        Vec3 facing = projection.turnToWorld(normal.times((offset > 0 ? -1 : 1) / normal.length()));
        color = Light.flat(baseColor, facing);
        floor = facing.y() > LEVEL_FLOOR;
    }

    private void fill(int a, int b, int c) {
        if (ys[a] > ys[b]) {
            fill(b, a, c);
        } else if (ys[b] > ys[c]) {
            fill(a, c, b);
        } else {
            fillRows(a, b, a, c);
            fillRows(b, c, a, c);
        }
    }

    /** The rows beside a short edge. Every edge is followed from its top, so two triangles agree on the one they share. */
    private void fillRows(int shortTop, int shortBottom, int top, int bottom) {
        double shortSlope = (xs[shortBottom] - xs[shortTop]) / (ys[shortBottom] - ys[shortTop]);
        double longSlope = (xs[bottom] - xs[top]) / (ys[bottom] - ys[top]);
        for (int y = raster.row(ys[shortTop] + 0.5), end = raster.row(ys[shortBottom] + 0.5); y < end; y++) {
            int one = raster.column(xs[shortTop] + (y + 0.5 - ys[shortTop]) * shortSlope + 0.5);
            int other = raster.column(xs[top] + (y + 0.5 - ys[top]) * longSlope + 0.5);
            if (one != other) {
                fillRow(y, Math.min(one, other), Math.max(one, other));
            }
        }
    }

    private void fillRow(int y, int from, int to) {
        double step = plane.perX();
        double atZero = plane.nearness(0, y);
        double limit = limits[y];
        double edge = limit - CUT_EDGE_PIXELS * (Math.abs(step) + Math.abs(plane.perY() - (limits[y + 1] - limit)));
        double first = atZero + step * from;
        double last = atZero + step * (to - 1);
        if (first < edge && last < edge && floor && first * TILED_METRES > 1) {
            fillTiles(y, from, to);
        } else if (first < edge && last < edge) {
            raster.fillRun(y, from, to, plane, color);
        } else if (first < limit || last < limit) {
            // Nearness is linear along the row, so each threshold is crossed at one column.
            int atEdge = crossing(edge, atZero, step, from, to);
            int atLimit = crossing(limit, atZero, step, from, to);
            raster.fillRun(y, step >= 0 ? from : atEdge, step >= 0 ? atEdge : to, plane, color);
            raster.fillRun(y, Math.min(atEdge, atLimit), Math.max(atEdge, atLimit), plane, edgeColor);
        }
    }

    private static int crossing(double nearness, double atZero, double step, int from, int to) {
        return (int) Math.max(from, Math.min(to, Math.ceil((nearness - atZero) / (step + 0.0))));
    }

    /** A row of a level floor has one depth, so it crosses the tiles along a straight line at an even pace. */
    private void fillTiles(int y, int from, int to) {
        double depth = 1 / plane.nearness(from, y);
        Vec3 firstRay = projection.turnToWorld(new Vec3(projection.slopeX(0.5), projection.slopeY(y + 0.5), 1));
        Vec3 start = projection.eye().plus(firstRay.times(depth));
        Vec3 step = projection.turnToWorld(new Vec3(depth / projection.focalLength(), 0, 0));
        int dark = Light.toned(color, (int) (-TILE_TONE * (1 - depth / TILED_METRES)));
        for (int x = from; x < to; ) {
            double east = start.x() + step.x() * x;
            double south = start.z() + step.z() * x;
            int end = x
                    + (int) Math.min(
                            to - x, 1 + Math.min(pixelsToTileEdge(east, step.x()), pixelsToTileEdge(south, step.z())));
            raster.fillRun(y, x, end, plane, ((long) (Math.floor(east) + Math.floor(south)) & 1) == 0 ? color : dark);
            x = end;
        }
    }

    private static double pixelsToTileEdge(double metres, double perPixel) {
        double within = metres - Math.floor(metres);
        return perPixel > 0 ? (1 - within) / perPixel : perPixel < 0 ? within / -perPixel : Double.MAX_VALUE;
    }

    private static boolean differ(int a, int b, int c) {
        return a != b || b != c;
    }
}
