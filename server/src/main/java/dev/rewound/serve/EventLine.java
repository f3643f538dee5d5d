package dev.rewound.serve;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;

/** One line of {@code --json}. It is pure ASCII, so that it reads the same in every locale and is safe in a terminal. */
public final class EventLine {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Map<String, Object> fields = new LinkedHashMap<>();

    public EventLine(String event) {
        fields.put("event", event);
    }

    /** Reads the wall clock, so it is to be called at the moment itself. */
    public static EventLine countdownZero(String lobby) {
        long epochMicros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
        return new EventLine("countdown-zero").with("lobby", lobby).withMillis("epochMs", epochMicros);
    }

    /** A string, a number, a boolean, or a map of them. */
    public EventLine with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    public EventLine withMillis(String name, long micros) {
        return with(name, BigDecimal.valueOf(micros, 3));
    }

    @Override
    public String toString() {
        var line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            write(json, fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else {
            json.writeObject(value);
        }
    }
}
