package dev.rewound.ui.inspector.shot;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.scene.Camera;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The least box, square to the stage's axes, around some points and shapes. */
public record Extents(Vec3 low, Vec3 high) {
    static Extents of(Vec3 point) {
        return new Extents(point, point);
    }

    public static Extents of(Figure figure) {
        return figure.hitboxes().stream()
                .map(hitbox -> of(hitbox.shape()))
                .reduce(Extents::with)
                .orElse(of(figure.position()));
    }

    static Extents of(Shape shape) {
        if (shape instanceof Capsule capsule) {
            return of(new Sphere(capsule.a(), capsule.radius())).with(of(new Sphere(capsule.b(), capsule.radius())));
        }
        Vec3 half = shape instanceof Box box ? reach(box) : Vec3.ONE.times(shape.extent());
        return new Extents(shape.center().minus(half), shape.center().plus(half));
    }

    private static Vec3 reach(Box box) {
        Vec3 half = box.halfSize();
        return Stream.of(new Vec3(half.x(), 0, 0), new Vec3(0, half.y(), 0), new Vec3(0, 0, half.z()))
                .map(box.rotation()::rotate)
                .map(Vec3::abs)
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    /** The middle of a figure's highest hitbox. */
    static Vec3 head(Figure figure) {
        return figure.hitboxes().stream()
                .map(hitbox -> hitbox.shape().center())
                .max(Comparator.comparingDouble(Vec3::y))
                .orElse(figure.position());
    }

    /** Whether the camera is at a figure's head, from where its hitboxes would only fill the picture. */
    static boolean isAtEye(Figure figure, Camera camera) {
        return head(figure).distanceTo(camera.eye()) <= 0.9;
    }

    Extents with(Extents other) {
        return new Extents(
                new Vec3(
                        Math.min(low.x(), other.low.x()),
                        Math.min(low.y(), other.low.y()),
                        Math.min(low.z(), other.low.z())),
                new Vec3(
                        Math.max(high.x(), other.high.x()),
                        Math.max(high.y(), other.high.y()),
                        Math.max(high.z(), other.high.z())));
    }

    List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(i -> new Vec3(
                        ((i & 1) == 0 ? low : high).x(),
                        ((i & 2) == 0 ? low : high).y(),
                        ((i & 4) == 0 ? low : high).z()))
                .toList();
    }

    /** Over the middle of a figure's highest hitbox, level with the top of all of them. */
    static Vec3 topOfHead(Figure figure) {
        Vec3 head = head(figure);
        return new Vec3(head.x(), of(figure).high.y(), head.z());
    }

    public Vec3 center() {
        return low.towards(high, 0.5);
    }

    public Vec3 foot() {
        return new Vec3(center().x(), low.y(), center().z());
    }

    double height() {
        return high.y() - low.y();
    }

    double width() {
        return Math.max(high.x() - low.x(), high.z() - low.z());
    }
}
