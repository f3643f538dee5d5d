package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.util.List;

/** Paints shaded solids against the depth buffer. For one thread. */
public final class Solids {
    private static final double SEAM_PIXELS = 0.4;

    private final Raster raster;
    private final Projection projection;
    private final Polygons polygons;
    private final Capsules capsules;

    public Solids(Raster raster, Projection projection, Polygons polygons) {
        this.raster = raster;
        this.projection = projection;
        this.polygons = polygons;
        capsules = new Capsules(raster, projection);
    }

    /** A sphere is a capsule of no length. Not for a box. */
    public static Capsule rounded(Shape shape) {
        return shape instanceof Sphere ball
                ? new Capsule(ball.center(), ball.center(), ball.radius())
                : (Capsule) shape;
    }

    public void paint(Shape shape, int color, double opacity) {
        if (shape instanceof Box box) {
            for (ConvexMesh.Face face : ConvexMesh.of(box).faces()) {
                paint(face, Light.flat(color, face.normal()), opacity);
            }
        } else {
            capsules.paint(rounded(shape), color, Raster.alpha(opacity));
        }
    }

    /** Paints the face in just this colour, if it is turned to the camera. */
    public void paint(ConvexMesh.Face face, int color, double opacity) {
        if (!face.faces(projection.eye())) {
            return;
        }
        List<Vec3> corners = projection.clipped(face.corners());
        // Smooth edges reach outside the face, where a plane seen edge-on would come much too near.
        double most = 0;
        for (Vec3 corner : corners) {
            most = Math.max(most, corner.z());
        }
        float nearest = (float) most;
        Plane plane = Plane.of(projection, face.corners().get(0), face.normal());
        int strength = Raster.alpha(opacity);
        polygons.scan(corners, opacity < 1 ? 0 : SEAM_PIXELS, span -> {
            if (strength == Raster.OPAQUE) {
                blend(span, span.from, span.fullFrom, plane, nearest, color, strength);
                raster.fillRun(span.y, span.fullFrom, span.fullTo, plane, color);
                blend(span, span.fullTo, span.to, plane, nearest, color, strength);
            } else {
                blend(span, span.from, span.to, plane, nearest, color, strength);
            }
        });
    }

    private void blend(RowSpan span, int from, int to, Plane plane, float nearest, int color, int strength) {
        int start = span.y * raster.width;
        double near = plane.nearness(from, span.y);
        for (int x = from; x < to; x++, near += plane.perX()) {
            float held = near < nearest ? (float) near : nearest;
            if (held > raster.nearness[start + x]) {
                raster.cover(start + x, color, (span.alpha(x) * strength) >> 8, held);
            }
        }
    }
}
