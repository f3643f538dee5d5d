package dev.rewound.trace.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Sphere;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.jsonl.Key;
import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.RecordText.OwnField;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the format's kinds of value, and leaves out a field that has none. Closing it leaves its stream open. */
final class FieldWriter implements Closeable {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    interface Body {
        void write() throws IOException;
    }

    private final JsonGenerator out;

    /** The game's own fields of the record that is being written. */
    private List<OwnField> ownFields = List.of();

    FieldWriter(OutputStream stream) throws IOException {
        this.out = JSON.createGenerator(stream).setRootValueSeparator(null);
    }

    void list(Key key, Body elements) throws IOException {
        out.writeArrayFieldStart(key.toString());
        elements.write();
        out.writeEndArray();
    }

    void solids(@Nullable String actor, List<Solid> solids) throws IOException {
        for (Solid solid : solids) {
            object(() -> {
                text(Key.ACTOR, actor);
                solid(solid);
            });
        }
    }

    void solid(Solid solid) throws IOException {
        text(Key.NAME, solid.name());
        if (solid.shape() instanceof Sphere sphere) {
            object(Key.SPHERE, () -> {
                vector(Key.CENTER, sphere.center());
                number(Key.RADIUS, sphere.radius());
            });
        } else if (solid.shape() instanceof Capsule capsule) {
            object(Key.CAPSULE, () -> {
                vector(Key.A, capsule.a());
                vector(Key.B, capsule.b());
                number(Key.RADIUS, capsule.radius());
            });
        } else if (solid.shape() instanceof Box box) {
            object(Key.BOX, () -> {
                vector(Key.CENTER, box.center());
                vector(Key.HALF_SIZE, box.halfSize());
                rotation(box.rotation());
            });
        }
    }

    void line(Key key, RecordText text, Body body) throws IOException {
        ownFields = text.fields();
        object(() -> object(key, body));
        out.writeRaw('\n');
    }

    void rawLine(String json) throws IOException {
        out.writeRaw(json + "\n");
    }

    void object(Key key, Body body) throws IOException {
        out.writeFieldName(key.toString());
        object(body);
    }

    void object(Body body) throws IOException {
        out.writeStartObject();
        body.write();
        if (!ownFields.isEmpty()) {
            String here = Key.pointer(out.getOutputContext());
            Set<String> written = new HashSet<>();
            for (OwnField field : ownFields) {
                if (field.parent().equals(here) && written.add(field.name())) {
                    out.writeFieldName(field.name());
                    out.writeRawValue(field.json());
                }
            }
        }
        out.writeEndObject();
    }

    void text(Key key, @Nullable String text) throws IOException {
        if (text != null) {
            out.writeStringField(key.toString(), text);
        }
    }

    void texts(Key key, Set<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            out.writeFieldName(key.toString());
            out.writeArray(texts.toArray(String[]::new), 0, texts.size());
        }
    }

    void flag(Key key, boolean flag, boolean byDefault) throws IOException {
        if (flag != byDefault) {
            out.writeBooleanField(key.toString(), flag);
        }
    }

    /** Infinity and NaN stand for "none" in the model, and are left out. */
    void number(Key key, @Nullable Double value) throws IOException {
        if (value != null && Double.isFinite(value)) {
            out.writeFieldName(key.toString());
            number(value);
        }
    }

    private void number(double value) throws IOException {
        if (value == (long) value) {
            out.writeNumber((long) value);
        } else {
            out.writeNumber(value);
        }
    }

    void vector(Key key, @Nullable Vec3 v) throws IOException {
        if (v != null) {
            numbers(key, v.x(), v.y(), v.z());
        }
    }

    void rotation(Quat q) throws IOException {
        if (!q.equals(Quat.IDENTITY)) {
            numbers(Key.ROTATION, q.x(), q.y(), q.z(), q.w());
        }
    }

    private void numbers(Key key, double... values) throws IOException {
        out.writeFieldName(key.toString());
        numbers(values);
    }

    void numbers(double... values) throws IOException {
        out.writeStartArray();
        for (double value : values) {
            number(value);
        }
        out.writeEndArray();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
