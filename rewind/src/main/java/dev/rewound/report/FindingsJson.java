package dev.rewound.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.diagnosis.finding.Limit;
import dev.rewound.diagnosis.finding.ReviewedShot;
import dev.rewound.diagnosis.finding.Size;
import java.io.IOException;
import java.util.List;

/** Writes findings, and a comparison with a baseline, into the JSON report. */
final class FindingsJson {
    private FindingsJson() {}

    static void findings(JsonGenerator json, List<Finding> findings) throws IOException {
        json.writeArrayFieldStart("findings");
        for (Finding finding : findings) {
            json.writeStartObject();
            fields(json, finding);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void fields(JsonGenerator json, Finding finding) throws IOException {
        json.writeStringField("cause", finding.cause().label());
        Limit only = finding.only();
        if (only != null) {
            json.writeObjectFieldStart("only");
            json.writeFieldName(only.kind().label());
            if (only.kind().isTime()) {
                json.writeNumber(Decimal.of(only.timeMs()));
            } else {
                json.writeArray(only.ids().toArray(String[]::new), 0, only.ids().size());
            }
            json.writeEndObject();
        }
        json.writeNumberField("explains", finding.explains());
        if (finding.estimated()) {
            json.writeBooleanField("estimated", true);
        }
        json.writeStringField("text", finding.text());
        json.writeArrayFieldStart("sizes");
        for (Size size : finding.sizes()) {
            json.writeStartObject();
            json.writeStringField("name", size.name());
            json.writeStringField("unit", size.unit().label());
            number(json, "value", size.value());
            number(json, "low", size.low());
            number(json, "high", size.high());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("clearest");
        for (ReviewedShot shot : finding.clearest()) {
            json.writeStartObject();
            json.writeStringField("match", shot.trace().matchName());
            json.writeStringField("shooter", shot.review().shot().shooter());
            json.writeStringField("id", shot.review().shot().id());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static void baseline(JsonGenerator json, Comparison comparison) throws IOException {
        json.writeObjectFieldStart("baseline");
        rate(json, "before", comparison.before());
        rate(json, "now", comparison.now());
        json.writeStringField("trend", comparison.trend());
        for (Comparison.FindingStatus status : Comparison.FindingStatus.values()) {
            json.writeArrayFieldStart(status.label());
            for (Comparison.Change change : comparison.changes()) {
                if (change.status() == status) {
                    json.writeStartObject();
                    fields(json, change.finding());
                    json.writeStringField("note", change.note());
                    json.writeEndObject();
                }
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static void rate(JsonGenerator json, String name, Rate rate) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("compared", rate.outOf());
        json.writeNumberField("disputed", rate.count());
        number(json, "lowPercent", rate.lowPercent());
        number(json, "highPercent", rate.highPercent());
        json.writeEndObject();
    }

    private static void number(JsonGenerator json, String name, double value) throws IOException {
        json.writeFieldName(name);
        json.writeNumber(Decimal.of(Math.rint(value * 10_000) / 10_000));
    }
}
