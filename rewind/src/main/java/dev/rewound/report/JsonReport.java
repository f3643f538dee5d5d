package dev.rewound.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.analysis.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The report for scripts: one object for the whole playtest. It is all ASCII, so no name can hold a terminal's escape. */
public final class JsonReport implements Printer {
    private final Playtest playtest;
    private final OutputStream out;

    public JsonReport(Playtest playtest, OutputStream out) {
        this.playtest = playtest;
        this.out = out;
    }

    @Override
    public void finish(PlaytestReview review, @Nullable Comparison baseline) throws IOException {
        Summary.Count count = review.count();
        List<String> warnings = review.warnings();
        try (JsonGenerator json = JsonRows.JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("matches", playtest.matches().size());
            json.writeNumberField("shots", count.shots());
            json.writeNumberField("compared", count.compared());
            json.writeNumberField("disputed", count.disputed());
            json.writeNumberField("unconfirmed", count.unconfirmed());
            json.writeNumberField("unjudged", count.unjudged());
            json.writeFieldName("warnings");
            json.writeArray(warnings.toArray(String[]::new), 0, warnings.size());
            FindingsJson.findings(json, review.diagnosis().get().findings());
            if (baseline != null) {
                FindingsJson.baseline(json, baseline);
            }
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }
}
