package dev.rewound.ui.stage;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Vec3;
import java.util.List;
import java.util.function.ToIntFunction;

/** Paints obstacles. One low enough to jump onto looks like a crate, and a higher one like a wall. */
record Cover(Solids solids, Projection projection, ToIntFunction<Ink> palette) {
    private static final double CRATE_HEIGHT = 1;
    private static final double FRAME = 0.09;

    void paint(Prop.Obstacle obstacle) {
        if (!(obstacle.shape() instanceof Box box)) {
            solids.paint(obstacle.shape(), palette.applyAsInt(Ink.WALL), obstacle.opacity());
            return;
        }
        if (!projection.sees(box.center(), box.halfSize().length())) {
            return;
        }
        boolean crate = 2 * box.halfSize().y() < CRATE_HEIGHT;
        int color = palette.applyAsInt(crate ? Ink.CRATE : Ink.WALL);
        for (Mesh.Face face : Mesh.of(box).faces()) {
            int lit = Light.flat(color, face.normal());
            solids.paint(face, lit, obstacle.opacity());
            if (obstacle.opacity() == 1 && face.faces(projection.eye())) {
                solids.paint(panel(face), Light.toned(lit, crate ? -40 : -22), 1);
            }
        }
    }

    /** The face without its frame, lifted just enough to show. */
    private static Mesh.Face panel(Mesh.Face face) {
        List<Vec3> corners = face.corners();
        Vec3 u = inset(corners.get(1).minus(corners.get(0)));
        Vec3 v = inset(corners.get(3).minus(corners.get(0)));
        Vec3 lift = face.normal().times(0.002);
        return new Mesh.Face(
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
