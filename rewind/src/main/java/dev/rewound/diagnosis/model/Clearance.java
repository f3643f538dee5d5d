package dev.rewound.diagnosis.model;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Ray;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Stretched;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far a ray passes from a shape; negative by how deep it goes through. */
public final class Clearance {
    private Clearance() {}

    /** From the nearest hitbox. */
    public static double between(Ray ray, Figure figure) {
        return figure.hitboxes().stream()
                .mapToDouble(hitbox -> between(ray, hitbox.shape()))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The one nearest to a ray, leaving out cover. Null if none has a hitbox. */
    public static @Nullable Figure nearestBody(Ray ray, Stream<Figure> figures) {
        return figures.filter(figure -> !figure.cover() && !figure.hitboxes().isEmpty())
                .min(Comparator.comparingDouble(figure -> between(ray, figure)))
                .orElse(null);
    }

    /** How far one figure's hitboxes are, on average, from the other's of the same name. Infinite if one has none. */
    static double apart(Figure one, Figure other) {
        double sum = 0;
        for (Solid hitbox : one.hitboxes()) {
            sum += hitbox.distanceToNamesake(
                    other.hitboxes(), (a, b) -> a.center().distanceTo(b.center()));
        }
        return sum / Math.max(1, one.hitboxes().size());
    }

    public static double between(Ray ray, Shape shape) {
        if (shape instanceof Capsule capsule) {
            return toSegment(ray, capsule.a(), capsule.b()) - capsule.radius();
        }
        if (shape instanceof Sphere sphere) {
            return ray.distanceTo(sphere.center()) - sphere.radius();
        }
        double atLeast = ray.distanceTo(shape.center()) - shape.extent();
        if (atLeast > shape.extent()) {
            return atLeast;
        }
        if (shape instanceof Box box) {
            return Math.max(atLeast, toBox(ray, box));
        }
        double plain =
                shape instanceof Stretched stretched ? Math.abs(between(ray, stretched.roughly())) : shape.extent();
        return shape.entry(ray) == Shape.NEVER ? plain : -plain;
    }

    /** Takes the point of the segment that is nearest to the ray's line. */
    private static double toSegment(Ray ray, Vec3 a, Vec3 b) {
        Vec3 axis = b.minus(a);
        Vec3 toA = a.minus(ray.start());
        double climb = axis.dot(ray.direction());
        double acrossSquared = axis.dot(axis) - climb * climb;
        double fraction = acrossSquared <= 0 ? 0 : (toA.dot(ray.direction()) * climb - toA.dot(axis)) / acrossSquared;
        return ray.distanceTo(a.towards(b, Math.max(0, Math.min(1, fraction))));
    }

    /** The widest gap on the three axes that can separate a line from a box. It is a little short beside a corner. */
    private static double toBox(Ray ray, Box box) {
        Quat back = box.rotation().inverse();
        Vec3 p = back.rotate(ray.start().minus(box.center()));
        Vec3 d = back.rotate(ray.direction());
        Vec3 h = box.halfSize();
        return Math.max(
                inPlane(p.x(), p.y(), d.x(), d.y(), h.x(), h.y()),
                Math.max(
                        inPlane(p.y(), p.z(), d.y(), d.z(), h.y(), h.z()),
                        inPlane(p.z(), p.x(), d.z(), d.x(), h.z(), h.x())));
    }

    private static double inPlane(double u, double v, double du, double dv, double halfU, double halfV) {
        double length = Math.sqrt(du * du + dv * dv);
        return length < 1e-9
                ? Double.NEGATIVE_INFINITY
                : (Math.abs(u * dv - v * du) - halfU * Math.abs(dv) - halfV * Math.abs(du)) / length;
    }
}
