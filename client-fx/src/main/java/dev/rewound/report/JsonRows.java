package dev.rewound.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rewound.trace.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A JSON object a shot. It is all ASCII, so no name can hold a terminal's escape. */
public final class JsonRows implements Printer {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final List<SerializedString> LABELS = Column.ALL.stream()
            .map(column -> new SerializedString(column.label()))
            .toList();

    private final JsonGenerator out;

    public JsonRows(OutputStream stream) throws IOException {
        out = JSON.createGenerator(stream).setRootValueSeparator(null);
    }

    @Override
    public void add(Review review) throws IOException {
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

    @Override
    public void finish() throws IOException {
        out.flush();
    }
}
