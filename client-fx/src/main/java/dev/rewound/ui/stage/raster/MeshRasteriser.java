package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.scene.Cutaway;
import dev.rewound.ui.stage.scene.LevelMesh;
import dev.rewound.ui.stage.scene.Prop;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Paints a level mesh against the depth buffer, one cluster at a time from near to far, so that clusters behind a wall are
 * skipped whole. It works on bare numbers because it runs for every triangle of every frame. For one thread and one
 * picture.
 */
public final class MeshRasteriser {
    /** Testing a larger part of the picture for hiding would cost as much as drawing it. */
    private static final int MOST_TESTED_PIXELS = 60_000;

    private final Raster raster;
    private final Projection projection;
    private final LevelMesh mesh;
    private final Cutaway cutaway;
    private final Triangles triangles;
    // The mesh's axes and origin in view space.
    private final Vec3 xAxis;
    private final Vec3 yAxis;
    private final Vec3 zAxis;
    private final Vec3 origin;
    private final double[] view = new double[9];

    /** @param edgeColor marks where the cutaway passes through a surface */
    public MeshRasteriser(Raster raster, Projection projection, Prop.Level level, int color, int edgeColor) {
        this.raster = raster;
        this.projection = projection;
        mesh = level.mesh();
        cutaway = level.cutaway();
        triangles = new Triangles(raster, projection, cutaway, color, edgeColor);
        xAxis = projection.turnToView(new Vec3(1, 0, 0));
        yAxis = projection.turnToView(new Vec3(0, 1, 0));
        zAxis = projection.turnToView(new Vec3(0, 0, 1));
        origin = projection.toView(mesh.origin);
    }

    public void paint() {
        long[] order = new long[mesh.clusters()];
        int count = 0;
        for (int cluster = 0; cluster < order.length; cluster++) {
            PictureBox box = pictureBox(cluster);
            if (box != null) {
                // The bits of positive floats sort as the floats do.
                order[count++] = (long) Float.floatToRawIntBits((float) box.nearestDepth()) << Integer.SIZE | cluster;
            }
        }
        Arrays.sort(order, 0, count);
        for (int i = 0; i < count; i++) {
            PictureBox box = pictureBox((int) order[i]);
            if (box != null && (box.pixels() > MOST_TESTED_PIXELS || !box.isHidden(raster))) {
                paintCluster((int) order[i]);
            }
        }
    }

    /** Null for a cluster that is out of view or all cut away. */
    private @Nullable PictureBox pictureBox(int cluster) {
        float[] bounds = mesh.bounds;
        int at = 6 * cluster;
        toView(bounds, at, 0);
        double halfX = reach(xAxis.x(), yAxis.x(), zAxis.x(), at);
        double halfY = reach(xAxis.y(), yAxis.y(), zAxis.y(), at);
        double halfZ = reach(xAxis.z(), yAxis.z(), zAxis.z(), at);
        double far = view[2] + halfZ;
        double lowest = mesh.origin.y() + bounds[at + 1] - bounds[at + 4];
        if (far < Projection.NEAR || (far < cutaway.depth() && lowest > cutaway.floorHeight())) {
            return null;
        }
        PictureBox box =
                PictureBox.of(raster, projection, new Vec3(view[0], view[1], view[2]), new Vec3(halfX, halfY, halfZ));
        return box.pixels() > 0 ? box : null;
    }

    private double reach(double perX, double perY, double perZ, int at) {
        float[] bounds = mesh.bounds;
        return Math.abs(perX) * bounds[at + 3] + Math.abs(perY) * bounds[at + 4] + Math.abs(perZ) * bounds[at + 5];
    }

    private void paintCluster(int cluster) {
        int size = 9 * LevelMesh.CLUSTER_TRIANGLES;
        for (int at = cluster * size, end = Math.min(mesh.corners.length, at + size); at < end; at += 9) {
            toView(mesh.corners, at, 0);
            toView(mesh.corners, at + 3, 3);
            toView(mesh.corners, at + 6, 6);
            triangles.paint(view);
        }
    }

    private void toView(float[] points, int from, int to) {
        double x = points[from];
        double y = points[from + 1];
        double z = points[from + 2];
        view[to] = origin.x() + x * xAxis.x() + y * yAxis.x() + z * zAxis.x();
        view[to + 1] = origin.y() + x * xAxis.y() + y * yAxis.y() + z * zAxis.y();
        view[to + 2] = origin.z() + x * xAxis.z() + y * yAxis.z() + z * zAxis.z();
    }
}
