package dev.rewound.ui.stage.raster;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A convex solid with flat faces. */
public record ConvexMesh(List<Face> faces) {
    /** A convex polygon and its outward normal. */
    public record Face(List<Vec3> corners, Vec3 normal) {

        public boolean faces(Vec3 eye) {
            return eye.minus(corners.get(0)).dot(normal) > 0;
        }

        public Face placed(Vec3 position, Quat rotation) {
            List<Vec3> placed = new ArrayList<>(corners.size());
            for (Vec3 corner : corners) {
                placed.add(rotation.rotate(corner).plus(position));
            }
            return new Face(placed, rotation.rotate(normal));
        }
    }

    public static ConvexMesh of(Box box) {
        double[] half = {box.halfSize().x(), box.halfSize().y(), box.halfSize().z()};
        List<Face> faces = new ArrayList<>(6);
        for (int i = 0; i < 6; i++) {
            Vec3 normal = Vec3.AXES.get(i % 3).times(i < 3 ? 1 : -1);
            Vec3 middle = normal.times(half[i % 3]);
            Vec3 u = Vec3.AXES.get((i + 1) % 3).times(half[(i + 1) % 3]);
            Vec3 v = Vec3.AXES.get((i + 2) % 3).times(half[(i + 2) % 3]);
            List<Vec3> corners = List.of(
                    middle.minus(u).minus(v),
                    middle.plus(u).minus(v),
                    middle.plus(u).plus(v),
                    middle.minus(u).plus(v));
            faces.add(new Face(corners, normal).placed(box.center(), box.rotation()));
        }
        return new ConvexMesh(faces);
    }

    /** A cone, cut off at both ends. */
    public static ConvexMesh cone(Vec3 base, double baseRadius, Vec3 tip, double tipRadius, int sides) {
        Vec3 axis = tip.minus(base).unit();
        List<Vec3> bottom = circle(base, axis, baseRadius, sides);
        List<Vec3> top = circle(tip, axis, tipRadius, sides);
        List<Face> faces = new ArrayList<>(List.of(new Face(bottom, axis.times(-1)), new Face(top, axis)));
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            Vec3 corner = bottom.get(i);
            faces.add(new Face(
                    List.of(corner, bottom.get(next), top.get(next), top.get(i)),
                    bottom.get(next)
                            .minus(corner)
                            .cross(top.get(i).minus(corner))
                            .unit()));
        }
        return new ConvexMesh(faces);
    }

    /** Points around a unit axis, anticlockwise as seen from its tip. */
    public static List<Vec3> circle(Vec3 center, Vec3 axis, double radius, int count) {
        Vec3 u = axis.cross(Math.abs(axis.y()) < 0.9 ? new Vec3(0, 1, 0) : new Vec3(1, 0, 0))
                .unit()
                .times(radius);
        Vec3 v = axis.cross(u);
        List<Vec3> points = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            points.add(center.plus(u.times(Math.cos(angle))).plus(v.times(Math.sin(angle))));
        }
        return points;
    }

    List<Vec3> corners() {
        return faces.stream()
                .flatMap(face -> face.corners().stream())
                .distinct()
                .toList();
    }
}
