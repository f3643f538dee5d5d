package dev.rewound.recorder;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Shape;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a record into a line of JSON. Lengths and times get six decimals. */
final class LineEncoder {
    /** A number in one of the game's own fields, which keeps all its digits. */
    record OwnNumber(double value) {}

    /** Three indices for each triangle. */
    @SuppressWarnings("ArrayRecordComponent")
    record Triangles(int[] indices) {}

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    private static final int MAX_LINE_BYTES = 1 << 20;
    private static final Set<String> NOT_NEGATIVE =
            Set.of("radius", "blockedAt", "pingMs", "interpolationMs", "maxRewindMs", "snapshotMs", "unitsPerMeter");
    private static final Map<String, List<String>> REQUIRED =
            Map.of("actor", List.of("id", "hitboxes"), "pose", List.of("actor"), "shot", List.of("id"));

    private final JsonGenerator out;

    private LineEncoder(JsonGenerator out) {
        this.out = out;
    }

    /** @throws IllegalArgumentException if the record has a value that would make Rewound refuse the whole file */
    static byte[] encode(QueuedRecord record) throws IOException {
        requireWhole(record.kind(), record.fields());
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (JsonGenerator out = JSON.createGenerator(line)) {
            new LineEncoder(out).value("", Map.of(record.kind(), record.fields()));
        }
        line.write('\n');
        require(line.size() <= MAX_LINE_BYTES, "the record", "is over 1 MiB");
        return line.toByteArray();
    }

    private static void requireWhole(String kind, Map<String, Object> fields) {
        REQUIRED.getOrDefault(kind, List.of()).forEach(name -> require(fields.containsKey(name), name, "is missing"));
        if (kind.equals("pose")) {
            require(fields.containsKey("position") || fields.containsKey("absent"), "position", "is missing");
        } else if (kind.equals("obstacle")) {
            require(fields.containsKey("shape") || fields.containsKey("mesh"), "its shape", "is missing");
        }
        boolean hasRay = fields.containsKey("path") || (fields.containsKey("start") && fields.containsKey("end"));
        for (String side : List.of("seen", "rewound")) {
            if (fields.get(side) instanceof Map<?, ?> scene) {
                require(hasRay || scene.containsKey("start"), "a scene", "needs a ray of its own or the shot's");
            }
        }
        if (fields.get("viewFromMs") instanceof Double from && fields.get("viewToMs") instanceof Double to) {
            boolean between = fields.get("viewMs") instanceof Double view && from <= view && view <= to;
            require(between, "viewMs", "is not between viewFromMs and viewToMs");
        }
        require(!(fields.get("path") instanceof List<?> path) || path.size() > 1, "path", "needs two points");
    }

    private static void require(boolean holds, String name, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(name + " " + otherwise);
        }
    }

    private void field(String name, @Nullable Object value) throws IOException {
        if (value instanceof Shape shape) {
            shape(shape);
        } else {
            out.writeFieldName(name);
            value(name, value);
        }
    }

    private void value(String name, @Nullable Object value) throws IOException {
        if (value instanceof Vec3 v) {
            numbers(name, v.x(), v.y(), v.z());
        } else if (value instanceof Double number) {
            require(!(number < 0 && NOT_NEGATIVE.contains(name)), name, "is negative");
            number(name, number);
        } else if (value instanceof Quat q) {
            require(q.dot(q) > 1e-6, name, "is no rotation");
            numbers(name, q.x(), q.y(), q.z(), q.w());
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Boolean || value instanceof Integer) {
            out.writeObject(value);
        } else if (value instanceof OwnNumber own) {
            out.writeNumber(own.value());
        } else if (value instanceof RecordedResult result) {
            value(name, result.fields(name.equals("verdict")));
        } else if (value instanceof Triangles triangles) {
            triangles(triangles.indices());
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object element : list) {
                value(name, element);
            }
            out.writeEndArray();
        } else {
            object(name, value);
        }
    }

    private void object(String name, @Nullable Object value) throws IOException {
        out.writeStartObject();
        if (value instanceof Solid hitbox) {
            field("name", hitbox.name());
            field("shape", hitbox.shape());
        } else if (value instanceof ShotScene.PlacedHitbox placed) {
            field("actor", placed.actor());
            field("name", placed.hitbox().name());
            shape(placed.hitbox().shape().placed(placed.position(), placed.rotation()));
        } else if (value instanceof ShotRecord.PathPoint point) {
            field("position", point.position());
            field("viewMs", point.viewMs());
        } else if (value instanceof Map<?, ?> fields) {
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                field(String.valueOf(field.getKey()), field.getValue());
            }
        } else {
            require(false, name, "lacks a value");
        }
        out.writeEndObject();
    }

    private void shape(Shape shape) throws IOException {
        if (shape instanceof Sphere sphere) {
            out.writeObjectFieldStart("sphere");
            field("center", sphere.center());
            field("radius", sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            out.writeObjectFieldStart("capsule");
            field("a", capsule.a());
            field("b", capsule.b());
            field("radius", capsule.radius());
        } else if (shape instanceof Box box) {

            out.writeObjectFieldStart("box");
            field("center", box.center());
            field("halfSize", box.halfSize().abs());
            field("rotation", box.rotation());
        } else {
            require(false, "the shape", "is no sphere, capsule or box");
        }
        out.writeEndObject();
    }

    private void triangles(int[] indices) throws IOException {
        require(indices.length % 3 == 0, "triangles", "needs three indices for each");
        out.writeStartArray();
        for (int i = 0; i < indices.length; i += 3) {
            out.writeArray(indices, i, 3);
        }
        out.writeEndArray();
    }

    private void numbers(String name, double... values) throws IOException {
        out.writeStartArray();
        for (double value : values) {
            number(name, value);
        }
        out.writeEndArray();
    }

    private void number(String name, double value) throws IOException {
        require(Math.abs(value) <= 1e18, name, "is not a finite number within 1e18");
        // Past a billion a double has no seventh decimal to drop.
        double rounded = Math.abs(value) < 1e9 ? Math.rint(value * 1e6) / 1e6 : value;
        if (rounded == (long) rounded) {
            out.writeNumber((long) rounded);
        } else {
            out.writeNumber(rounded);
        }
    }
}
