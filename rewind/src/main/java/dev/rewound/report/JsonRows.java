package dev.rewound.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rewound.trace.Review;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A JSON object a shot. It is all ASCII, so no name can hold a terminal's escape. */
final class JsonRows {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final List<SerializedString> LABELS = Column.ALL.stream()
            .map(column -> new SerializedString(column.label()))
            .toList();

    private JsonRows() {}

    static byte[] spell(List<Review> reviews) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(reviews.size() * 300);
        try (JsonGenerator out = JSON.createGenerator(bytes).setRootValueSeparator(null)) {
            for (Review review : reviews) {
                row(out, review);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void row(JsonGenerator out, Review review) throws IOException {
        out.writeStartObject();
        for (int i = 0; i < LABELS.size(); i++) {
            Object value = Column.ALL.get(i).value().apply(review);
            if (value != null) {
                out.writeFieldName(LABELS.get(i));
                if (value instanceof Double number) {
                    out.writeNumber(Column.decimal(number));
                } else if (value instanceof Boolean flag) {
                    out.writeBoolean(flag);
                } else {
                    out.writeString(value.toString());
                }
            }
        }
        out.writeEndObject();
        out.writeRaw('\n');
    }
}
