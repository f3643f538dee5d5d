package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Darkens level surfaces that are already painted, once however many shadows fall there. For one thread. */
public record Shadows(Raster raster, Projection projection, Polygons polygons) {
    private static final int DARKNESS = 84;
    private static final Vec3 UP = new Vec3(0, 1, 0);

    /** The cosine and sine of each corner of half an octagon. */
    private static final double[][] ARC = {{0, -1}, {0.707, -0.707}, {1, 0}, {0.707, 0.707}, {0, 1}};

    public void onGround(Shape shape, double height) {
        polygons.scan(outline(shape, height), 0, span -> {
            for (int x = span.from, i = span.y * raster.width + x; x < span.to; x++, i++) {
                if (raster.nearness[i] <= 0) {
                    darken(i, span.alpha(x));
                }
            }
        });
    }

    /** Falls only on pixels that show something at this height. */
    public void onCover(Shape shape, double height) {
        Vec3 eye = projection.eye();
        Plane plane = Plane.of(projection, new Vec3(eye.x(), height, eye.z()), UP);
        polygons.scan(outline(shape, height), 0, span -> {
            for (int x = span.from, i = span.y * raster.width + x; x < span.to; x++, i++) {
                if (Math.abs(raster.nearness[i] / plane.nearness(x, span.y) - 1) < 0.004) {
                    darken(i, span.alpha(x));
                }
            }
        });
    }

    private void darken(int index, int alpha) {
        int wanted = (alpha * DARKNESS) >> 8;
        int more = wanted - raster.shade[index];
        if (more > 0) {
            raster.shade[index] = (byte) wanted;
            raster.blend(index, Light.SHADE, more);
        }
    }

    private List<Vec3> outline(Shape shape, double height) {
        if (projection.eye().y() <= height || shape.center().y() < height || !mayShow(shape, height)) {
            return List.of();
        }
        List<Vec3> corners = new ArrayList<>();
        if (shape instanceof Box box) {
            List<Vec3> plan = ConvexMesh.of(box).corners().stream()
                    .map(corner -> cast(corner, height))
                    .map(corner -> new Vec3(corner.x(), corner.z(), 0))
                    .toList();
            Polygons.hull(plan).forEach(corner -> corners.add(new Vec3(corner.x(), height, corner.y())));
        } else {
            Capsule capsule = Solids.rounded(shape);
            Vec3 a = cast(capsule.a(), height);
            Vec3 b = cast(capsule.b(), height);
            Vec3 along = (a.equals(b) ? new Vec3(1, 0, 0) : b.minus(a).unit()).times(capsule.radius() * 1.1);
            addEnd(corners, b, along);
            addEnd(corners, a, along.times(-1));
        }
        return corners.isEmpty() ? corners : projection.clipped(corners);
    }

    private boolean mayShow(Shape shape, double height) {
        // The sun is high, so no shadow is twice as long as what casts it.
        return projection.sees(cast(shape.center(), height), 2 * shape.extent());
    }

    private static void addEnd(List<Vec3> corners, Vec3 end, Vec3 outwards) {
        Vec3 aside = outwards.cross(UP);
        for (double[] corner : ARC) {
            corners.add(end.plus(outwards.times(corner[0])).plus(aside.times(corner[1])));
        }
    }

    private static Vec3 cast(Vec3 point, double height) {
        Vec3 cast = point.minus(Light.TO_SUN.times(Math.max(0, point.y() - height) / Light.TO_SUN.y()));
        return new Vec3(cast.x(), height, cast.z());
    }
}
