package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.ConvexMesh;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.raster.Solids;
import dev.rewound.ui.stage.raster.Strokes;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Pen;
import dev.rewound.ui.stage.scene.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Draws what explains the scene over it: hitbox outlines, lines and markers. For one thread. */
record OverlayPainter(
        Raster raster, Projection projection, Polygons polygons, Strokes strokes, ToIntFunction<ColorRole> palette) {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final Vec3 AHEAD = new Vec3(0, 0, 1);
    private static final double TINT_OPACITY = 0.22;

    void line(Vec3 from, Vec3 to, Pen pen) {
        List<Vec3> ends = projection.clipped(List.of(from, to));
        if (!ends.isEmpty()) {
            // A line that is cut comes back with the cut in it twice, around or before its visible end.
            Vec3 other = ends.size() == 3 && ends.get(2).z() < ends.get(1).z() ? ends.get(2) : ends.get(1);
            strokes.line(ends.get(0), other, pen, palette.applyAsInt(pen.role()), 0);
        }
    }

    void circle(Prop.Circle circle) {
        strokes.loop(
                projection.clipped(
                        ConvexMesh.circle(circle.center(), UP, circle.radius(), circle.radius() > 3 ? 96 : 40)),
                circle.pen(),
                palette.applyAsInt(circle.pen().role()));
    }

    void hitbox(Shape shape, Pen pen) {
        if (shape instanceof Box box) {
            for (ConvexMesh.Face face : ConvexMesh.of(box).faces()) {
                if (face.faces(projection.eye())) {
                    outline(projection.clipped(face.corners()), pen);
                }
            }
        } else if (shape.distanceTo(projection.eye()) > Projection.NEAR) {
            Capsule capsule = inView(Solids.rounded(shape));
            List<Vec3> points = new ArrayList<>(rim(capsule.a(), capsule.radius()));
            points.addAll(rim(capsule.b(), capsule.radius()));
            outline(Polygons.hull(points), pen);
        }
    }

    /** Without any end that reaches behind the camera, as a thick shot's often does. */
    private Capsule inView(Capsule capsule) {
        double least = Projection.NEAR + capsule.radius();
        double a = projection.toView(capsule.a()).z() - least;
        double b = projection.toView(capsule.b()).z() - least;
        if ((a < 0) == (b < 0)) {
            return capsule;
        }
        return new Capsule(
                capsule.a().towards(capsule.b(), a / (a - b)), a < 0 ? capsule.b() : capsule.a(), capsule.radius());
    }

    /** The circle along which the eye's rays touch a ball. */
    private List<Vec3> rim(Vec3 center, double radius) {
        Vec3 way = center.minus(projection.eye());
        double shrink = 1 - radius * radius / way.dot(way);
        int count = (int) Math.min(40, 8 + 3 * Math.sqrt(projection.focalLength() * radius / way.length()));
        return projection.clipped(ConvexMesh.circle(
                projection.eye().plus(way.times(shrink)), way.unit(), radius * Math.sqrt(shrink), count));
    }

    private void outline(List<Vec3> corners, Pen pen) {
        int color = palette.applyAsInt(pen.role());
        switch (pen.style()) {
            case GHOST, TINTED -> polygons.fill(corners, color, pen.opacity() * TINT_OPACITY);
            case HATCHED -> hatch(corners, color, Raster.alpha(pen.opacity() * 0.7));
            default -> {}
        }
        if (pen.style() != Pen.Style.GHOST) {
            strokes.loop(corners.stream().map(OverlayPainter::inFront).toList(), pen, color);
        }
    }

    private void hatch(List<Vec3> corners, int color, int strength) {
        int period = (int) (8 * strokes.scale());
        polygons.scan(corners, 0, span -> {
            for (int x = span.from; x < span.to; x++) {
                if ((x + span.y) % period < period / 4) {
                    raster.blend(span.y * raster.width + x, color, (span.alpha(x) * strength) >> 8);
                }
            }
        });
    }

    void marker(Prop.Marker marker) {
        for (Vec3 point : projection.clipped(List.of(marker.at()))) {
            Pen pen = marker.pen();
            if (marker.symbol() != Prop.Symbol.BURST) {
                Pen halo = new Pen(ColorRole.PLATE, pen.style(), pen.opacity() * 0.7, pen.width() + 2);
                symbol(inFront(point), marker, halo);
            }
            symbol(inFront(point), marker, pen);
        }
    }

    private void symbol(Vec3 at, Prop.Marker marker, Pen pen) {
        double radius = marker.radius() * strokes.scale();
        int color = palette.applyAsInt(pen.role());
        switch (marker.symbol()) {
            case DOT -> polygons.fill(ConvexMesh.circle(at, AHEAD, radius + pen.width() / 2, 16), color, pen.opacity());
            case RING -> strokes.loop(ConvexMesh.circle(at, AHEAD, radius, 24), pen, color);
            case DIAMOND -> strokes.loop(ConvexMesh.circle(at, AHEAD, radius, 4), pen, color);
            case CROSS, BURST -> {
                boolean cross = marker.symbol() == Prop.Symbol.CROSS;
                List<Vec3> tips = ConvexMesh.circle(at, AHEAD, radius, 8);
                for (int i = 1; i < tips.size(); i += cross ? 2 : 1) {
                    strokes.line(at.towards(tips.get(i), cross ? 0.3 : 0.55), tips.get(i), pen, color, 0);
                }
            }
        }
    }

    private static Vec3 inFront(Vec3 point) {
        return new Vec3(point.x(), point.y(), Strokes.IN_FRONT);
    }
}
