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
import java.io.OutputStream;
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

    private final JsonGenerator out;
    private final char[] digits = new char[Decimal.MOST_CHARS];

    private JsonRows(JsonGenerator out) {
        this.out = out;
    }

    private interface ValueWriter {
        void write(JsonRows rows, Object value) throws IOException;
    }

    static Printer.Step format(@Nullable String match, List<Review> reviews, OutputStream target) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(reviews.size() * 300);
        try (JsonGenerator out = JSON.createGenerator(bytes).setRootValueSeparator(null)) {
            JsonRows rows = new JsonRows(out);
            for (Review review : reviews) {
                rows.row(match, review);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return () -> bytes.writeTo(target);
    }

    private void row(@Nullable String match, Review review) throws IOException {
        out.writeStartObject();
        for (int i = 0; i < LABELS.size(); i++) {
            Object value = Column.ALL.get(i).value(review);
            if (value != null) {
                out.writeFieldName(LABELS.get(i));
                writerOf(value).write(this, value);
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
            return (rows, text) -> rows.out.writeString((String) text);
        }
        if (value instanceof Double) {
            return (rows, number) -> rows.number((Double) number);
        }
        return value instanceof Boolean
                ? (rows, flag) -> rows.out.writeBoolean((Boolean) flag)
                : (rows, more) -> rows.hits((List<?>) more);
    }

    private void number(double value) throws IOException {
        int at = Decimal.write(value, digits);
        out.writeNumber(digits, at, digits.length - at);
    }

    private void hits(List<?> hits) throws IOException {
        out.writeStartArray();
        for (Object each : hits) {
            Verdict hit = (Verdict) each;
            out.writeStartObject();
            out.writeStringField("actor", hit.actor());
            out.writeStringField("hitbox", hit.hitbox());
            out.writeFieldName("distance");
            number(requireNonNull(hit.distance()));
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
