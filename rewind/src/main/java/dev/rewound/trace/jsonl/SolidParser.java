package dev.rewound.trace.jsonl;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads obstacles and hitboxes: objects with a name and one shape. */
final class SolidParser {
    private record Entry(@Nullable String name, @Nullable String actor, Shape shape) {}

    private SolidParser() {}

    static Solid obstacle(Values in) throws IOException {
        Entry entry = entry(in, false);
        return new Solid(Objects.requireNonNullElse(entry.name(), "obstacle"), entry.shape());
    }

    static List<Solid> hitboxes(Values in) throws IOException {
        List<Solid> hitboxes = new ArrayList<>();
        for (in.list(); in.nextElement(); ) {
            hitboxes.add(hitbox(in, entry(in, false)));
        }
        return hitboxes;
    }

    /** Hitboxes in world space, each of which names its actor. */
    static List<Figure> figures(Values in) throws IOException {
        Map<String, List<Solid>> byActor = new LinkedHashMap<>();
        for (in.list(); in.nextElement(); ) {
            Entry entry = entry(in, true);
            byActor.computeIfAbsent(in.required(entry.actor(), Key.ACTOR), actor -> new ArrayList<>())
                    .add(hitbox(in, entry));
        }
        List<Figure> figures = new ArrayList<>(byActor.size());
        byActor.forEach((actor, hitboxes) -> figures.add(Figure.of(actor, hitboxes, false)));
        return figures;
    }

    private static Solid hitbox(Values in, Entry entry) throws IOException {
        return new Solid(in.required(entry.name(), Key.NAME), entry.shape());
    }

    private static Entry entry(Values in, boolean withActor) throws IOException {
        String name = null;
        String actor = null;
        Shape shape = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            if (key == Key.NAME) {
                name = in.label();
            } else if (key == Key.ACTOR && withActor) {
                actor = in.label();
            } else if (key != Key.SPHERE && key != Key.CAPSULE && key != Key.BOX) {
                in.skip();
            } else if (shape == null) {
                shape = shape(in, key);
            } else {
                throw in.wrong("is a second shape; give each shape an entry of its own");
            }
        }
        if (shape == null) {
            throw in.wrong("has no shape: it needs a sphere, a capsule or a box");
        }
        return new Entry(name, actor, shape);
    }

    private static Shape shape(Values in, Key kind) throws IOException {
        Vec3 center = null;
        Vec3 a = null;
        Vec3 b = null;
        Vec3 halfSize = null;
        Double radius = null;
        Quat rotation = Quat.IDENTITY;
        for (Key key = in.first(); key != null; key = in.next()) {
            switch (key) {
                case CENTER -> center = in.vector();
                case A -> a = in.vector();
                case B -> b = in.vector();
                case RADIUS -> radius = in.notNegative();
                case HALF_SIZE -> halfSize = halfSize(in);
                case ROTATION -> rotation = in.rotation().unit();
                default -> in.skip();
            }
        }
        return switch (kind) {
            case SPHERE -> new Sphere(in.required(center, Key.CENTER), in.required(radius, Key.RADIUS));
            case CAPSULE -> new Capsule(in.required(a, Key.A), in.required(b, Key.B), in.required(radius, Key.RADIUS));
            default -> new Box(in.required(center, Key.CENTER), in.required(halfSize, Key.HALF_SIZE), rotation);
        };
    }

    private static Vec3 halfSize(Values in) throws IOException {
        Vec3 half = in.vector();
        if (half.x() < 0 || half.y() < 0 || half.z() < 0) {
            throw in.wrong("is negative along an axis");
        }
        return half;
    }
}
