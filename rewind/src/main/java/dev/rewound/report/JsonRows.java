package dev.rewound.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.Review;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object a shot. It is all ASCII, so no name can hold a terminal's escape. */
final class JsonRows {
    static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();
    private static final List<SerializedString> LABELS = Column.ALL.stream()
            .map(column -> new SerializedString(column.label()))
            .toList();

    private JsonRows() {}

    private interface ValueWriter {
        void write(JsonGenerator out, Object value) throws IOException;
    }

    static byte[] format(@Nullable String match, List<Review> reviews) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(reviews.size() * 300);
        try (JsonGenerator out = JSON.createGenerator(bytes).setRootValueSeparator(null)) {
            for (Review review : reviews) {
                row(out, match, review);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void row(JsonGenerator out, @Nullable String match, Review review) throws IOException {
        out.writeStartObject();
        for (int i = 0; i < LABELS.size(); i++) {
            Object value = Column.ALL.get(i).value(review);
            if (value != null) {
                out.writeFieldName(LABELS.get(i));
                writerOf(value).write(out, value);
            }
        }
        if (match != null) {
            out.writeStringField(Column.MATCH, match);
        }
        out.writeEndObject();
        out.writeRaw('\n');
    }

    /** With a writer for each type the JIT compiles each once. Inlined into the loops, they took it longer than all the rows. */
    private static ValueWriter writerOf(Object value) {
        if (value instanceof String) {
            return (out, text) -> out.writeString((String) text);
        }
        if (value instanceof Double) {
            return (out, number) -> out.writeNumber(Column.decimal((Double) number));
        }
        return value instanceof Boolean
                ? (out, flag) -> out.writeBoolean((Boolean) flag)
                : (out, more) -> hits(out, (List<?>) more);
    }

    private static void hits(JsonGenerator out, List<?> hits) throws IOException {
        out.writeStartArray();
        for (Object each : hits) {
            Verdict hit = (Verdict) each;
            out.writeStartObject();
            out.writeStringField("actor", hit.actor());
            out.writeStringField("hitbox", hit.hitbox());
            out.writeFieldName("distance");
            out.writeNumber(Column.decimal(requireNonNull(hit.distance())));
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
