package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.raster.ConvexMesh;
import dev.rewound.ui.stage.raster.Light;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Solids;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import java.util.List;
import java.util.function.ToIntFunction;

/** Paints obstacles. One low enough to jump onto looks like a crate, and a higher one like a wall. */
record ObstaclePainter(Solids solids, Projection projection, ToIntFunction<ColorRole> palette) {
    private static final double CRATE_HEIGHT = 1;
    private static final double FRAME = 0.09;
    private static final double GLASS_OPACITY = 0.35;

    void paint(Prop.Obstacle obstacle) {
        if (!(obstacle.shape() instanceof Box box)) {
            solids.paint(obstacle.shape(), palette.applyAsInt(ColorRole.WALL), obstacle.opacity());
            return;
        }
        if (!projection.sees(box.center(), box.halfSize().length())) {
            return;
        }
        boolean crate = 2 * box.halfSize().y() < CRATE_HEIGHT;
        int color = palette.applyAsInt(crate ? ColorRole.CRATE : ColorRole.WALL);
        for (ConvexMesh.Face face : ConvexMesh.of(box).faces()) {
            int lit = Light.flat(color, face.normal());
            solids.paint(face, lit, obstacle.opacity());
            if (obstacle.opacity() == 1 && face.faces(projection.eye())) {
                solids.paint(panel(face), Light.toned(lit, crate ? -40 : -22), 1);
            }
        }
    }

    void paintGlass(List<Vec3> corners) {
        Vec3 first = corners.get(0);
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            normal = normal.plus(
                    corners.get(i - 1).minus(first).cross(corners.get(i).minus(first)));
        }
        normal = normal.unit().times(normal.dot(projection.eye().minus(first)) < 0 ? -1 : 1);
        solids.paint(
                new ConvexMesh.Face(corners, normal),
                Light.flat(palette.applyAsInt(ColorRole.WALL), normal),
                GLASS_OPACITY);
    }

    /** The face without its frame, lifted just enough to show. */
    private static ConvexMesh.Face panel(ConvexMesh.Face face) {
        List<Vec3> corners = face.corners();
        Vec3 u = inset(corners.get(1).minus(corners.get(0)));
        Vec3 v = inset(corners.get(3).minus(corners.get(0)));
        Vec3 lift = face.normal().times(0.002);
        return new ConvexMesh.Face(
                List.of(
                        corners.get(0).plus(u).plus(v).plus(lift),
                        corners.get(1).minus(u).plus(v).plus(lift),
                        corners.get(2).minus(u).minus(v).plus(lift),
                        corners.get(3).plus(u).minus(v).plus(lift)),
                face.normal());
    }

    private static Vec3 inset(Vec3 side) {
        return side.unit().times(Math.min(FRAME, side.length() / 4));
    }
}
