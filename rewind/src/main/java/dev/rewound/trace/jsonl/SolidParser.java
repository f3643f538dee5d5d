package dev.rewound.trace.jsonl;

import static java.util.Objects.requireNonNull;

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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads obstacles and hitboxes: objects with a name and one shape. */
final class SolidParser {
    private record Fields(
            @Nullable String name,
            @Nullable String actor,
            @Nullable Shape shape,
            @Nullable MeshRecord mesh) {}

    private SolidParser() {}

    static Entry obstacle(Values in) throws IOException {
        Fields fields = fields(in, Key.OBSTACLE);
        return new Entry.OfObstacle(
                Objects.requireNonNullElse(fields.name(), "obstacle"), fields.shape(), fields.mesh());
    }

    static List<Solid> hitboxes(Values in) throws IOException {
        List<Solid> hitboxes = new ArrayList<>();
        for (in.list(); in.nextElement(); ) {
            hitboxes.add(hitbox(in, fields(in, Key.ACTOR)));
        }
        return hitboxes;
    }

    /** Hitboxes in world space, each of which names its actor. */
    static List<Figure> figures(Values in) throws IOException {
        Map<String, List<Solid>> byActor = new LinkedHashMap<>();
        List<String> owners = new ArrayList<>();
        boolean grouped = true;
        for (in.list(); in.nextElement(); ) {
            Fields fields = fields(in, Key.SHOT);
            String actor = in.required(fields.actor(), Key.ACTOR);
            List<Solid> hitboxes = byActor.computeIfAbsent(actor, id -> new ArrayList<>());
            grouped &= hitboxes.isEmpty() || actor.equals(owners.get(owners.size() - 1));
            hitboxes.add(hitbox(in, fields));
            owners.add(actor);
        }
        List<Figure> figures = new ArrayList<>(byActor.size());
        Map<String, Integer> nextPlace = new HashMap<>();
        int count = 0;
        for (Map.Entry<String, List<Solid>> owned : byActor.entrySet()) {
            figures.add(Figure.of(owned.getKey(), owned.getValue(), false));
            if (!grouped) {
                nextPlace.put(owned.getKey(), count);
                count += owned.getValue().size();
            }
        }
        if (!grouped) {
            in.ownFields()
                    .reordered(owners.stream()
                            .mapToInt(actor -> nextPlace.merge(actor, 1, Integer::sum) - 1)
                            .toArray());
        }
        return figures;
    }

    private static Solid hitbox(Values in, Fields fields) throws IOException {
        return new Solid(in.required(fields.name(), Key.NAME), requireNonNull(fields.shape()));
    }

    /** Only an obstacle can be a mesh, and only a shot's hitbox names its actor. */
    private static Fields fields(Values in, Key owner) throws IOException {
        String name = null;
        String actor = null;
        Shape shape = null;
        MeshRecord mesh = null;
        for (Key key = in.first(); key != null; key = in.next()) {
            boolean isMesh = key == Key.MESH && owner == Key.OBSTACLE && in.atObject();
            if (key == Key.NAME) {
                name = in.label();
            } else if (key == Key.ACTOR && owner == Key.SHOT) {
                actor = in.label();
            } else if (key != Key.SPHERE && key != Key.CAPSULE && key != Key.BOX && !isMesh) {
                in.skip();
            } else if (shape != null || mesh != null) {
                throw in.wrong("is a second shape; give each shape an entry of its own");
            } else if (isMesh) {
                mesh = MeshRecord.parse(in);
            } else {
                shape = shape(in, key);
            }
        }
        if (shape == null && mesh == null) {
            throw in.wrong("has no shape: it needs a sphere, a capsule"
                    + (owner == Key.OBSTACLE ? ", a box or a mesh" : " or a box"));
        }
        return new Fields(name, actor, shape, mesh);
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
