package dev.rewound.ui.stage.scene;

import com.google.common.math.IntMath;
import com.google.common.primitives.Floats;
import dev.rewound.geometry.Vec3;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A level's triangles, arranged for drawing: neighbours form small clusters, so that a frame can skip a whole cluster that
 * is out of view or hidden. Coordinates are floats relative to {@link #origin}, which keeps a level far from the world's
 * origin exact. Never changed once built.
 */
public final class LevelMesh {
    public static final int CLUSTER_TRIANGLES = 32;
    private static final int BITS_PER_AXIS = 10;

    public final Vec3 origin;
    /** Nine numbers for each triangle. */
    public final float[] corners;
    /** Six numbers for each cluster: the centre of its bounding box, then the box's half size. */
    public final float[] bounds;

    /** @param corner gives the corners of triangle t at 3t, 3t + 1 and 3t + 2 */
    public LevelMesh(int triangles, IntFunction<Vec3> corner) {
        origin = triangles == 0 ? Vec3.ZERO : corner.apply(0);
        float[] given = new float[9 * triangles];
        for (int i = 0; i < 3 * triangles; i++) {
            Vec3 point = corner.apply(i).minus(origin);
            given[3 * i] = (float) point.x();
            given[3 * i + 1] = (float) point.y();
            given[3 * i + 2] = (float) point.z();
        }
        corners = sortedByPlace(given);
        int perCluster = 9 * CLUSTER_TRIANGLES;
        bounds = new float[6 * IntMath.divide(corners.length, perCluster, RoundingMode.UP)];
        for (int cluster = 0; cluster < clusters(); cluster++) {
            float[] box = box(corners, cluster * perCluster, Math.min(corners.length, (cluster + 1) * perCluster));
            System.arraycopy(box, 0, bounds, 6 * cluster, 6);
        }
    }

    public int clusters() {
        return bounds.length / 6;
    }

    /** The parts of the triangles that lie within a cube about a point, as convex polygons. */
    public List<List<Vec3>> patch(Vec3 center, double halfSize, int mostPolygons) {
        Vec3 local = center.minus(origin);
        List<List<Vec3>> polygons = new ArrayList<>();
        for (int cluster = 0; cluster < clusters(); cluster++) {
            int box = 6 * cluster;
            boolean near = Math.abs(bounds[box] - local.x()) <= bounds[box + 3] + halfSize
                    && Math.abs(bounds[box + 1] - local.y()) <= bounds[box + 4] + halfSize
                    && Math.abs(bounds[box + 2] - local.z()) <= bounds[box + 5] + halfSize;
            int end = near ? Math.min(corners.length / 9, (cluster + 1) * CLUSTER_TRIANGLES) : 0;
            for (int t = cluster * CLUSTER_TRIANGLES; t < end && polygons.size() < mostPolygons; t++) {
                List<Vec3> polygon = List.of(corner(3 * t), corner(3 * t + 1), corner(3 * t + 2));
                for (Vec3 axis : Vec3.AXES) {
                    polygon = HalfSpace.clip(polygon, axis, center.dot(axis) + halfSize);
                    polygon = HalfSpace.clip(polygon, axis.times(-1), halfSize - center.dot(axis));
                }
                if (polygon.size() >= 3) {
                    polygons.add(polygon);
                }
            }
        }
        return polygons;
    }

    private Vec3 corner(int index) {
        return origin.plus(new Vec3(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]));
    }

    /** In Morton order of their centres, which keeps neighbours in space near each other in the array. */
    private static float[] sortedByPlace(float[] given) {
        float[] box = box(given, 0, given.length);
        double half = Math.max(1e-9, Floats.max(box[3], box[4], box[5]));
        long[] keys = new long[given.length / 9];
        for (int t = 0; t < keys.length; t++) {
            long code = 0;
            for (int axis = 0; axis < 3; axis++) {
                double centre = (given[9 * t + axis] + given[9 * t + 3 + axis] + given[9 * t + 6 + axis]) / 3;
                long cell = (long) ((centre - box[axis] + half) / (2 * half) * ((1 << BITS_PER_AXIS) - 1));
                for (int bit = 0; bit < BITS_PER_AXIS; bit++) {
                    code |= (cell >> bit & 1) << (3 * bit + axis);
                }
            }
            keys[t] = code << Integer.SIZE | t;
        }
        Arrays.sort(keys);
        float[] sorted = new float[given.length];
        for (int t = 0; t < keys.length; t++) {
            System.arraycopy(given, 9 * (int) keys[t], sorted, 9 * t, 9);
        }
        return sorted;
    }

    private static float[] box(float[] coordinates, int from, int to) {
        float[] box = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.MAX_VALUE;
            float high = -Float.MAX_VALUE;
            for (int i = from + axis; i < to; i += 3) {
                low = Math.min(low, coordinates[i]);
                high = Math.max(high, coordinates[i]);
            }
            box[axis] = (low + high) / 2;
            box[axis + 3] = (high - low) / 2;
        }
        return box;
    }
}
