package dev.rewound.trace.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.EveryField;
import dev.rewound.trace.Excerpt;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.record.Shot;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonlWriterTest {
    private static String written(Trace trace) throws IOException {
        return SampleTraces.written(Playtest.of(trace));
    }

    @Test
    void everyFieldSurvivesAnExport() throws IOException {
        String exported = written(SampleTraces.read(EveryField.TEXT));
        ObjectMapper json = new ObjectMapper();
        String expected = EveryField.TEXT.replace(".0,", ",").replaceAll("(\"id\":|\"group\":)(\\d)", "$1\"$2\"");
        assertThat(json.readerFor(JsonNode.class).readValues(exported).readAll())
                .isEqualTo(json.readerFor(JsonNode.class).readValues(expected).readAll());
    }

    @ParameterizedTest
    @ValueSource(strings = {"metres", "unreal", "godot"})
    void anExportGivesTheSameVerdictsToTheLastBit(String name) throws IOException {
        Trace trace = SampleTraces.sample(name);
        assertThat(SampleTraces.verdicts(SampleTraces.read(written(trace)))).isEqualTo(SampleTraces.verdicts(trace));
    }

    @Test
    void anExcerptIsSmallAndIsJudgedAlikeByEveryRule() throws IOException {
        Trace trace = SampleTraces.read(
                SampleTraces.sampleText("godot").replace("\"version\"", "\"snapshotMs\":70,\"version\""));
        for (Shot shot : trace.shots()) {
            Trace excerpt = SampleTraces.read(written(Excerpt.around(trace, shot)));
            assertThat(excerpt.shots()).containsExactly(shot);
            assertThat(excerpt.span().lengthMs()).isBetween(500.0, 1600.0);
            for (Rule rule : Rule.values()) {
                assertThat(excerpt.review(shot, rule)).isEqualTo(trace.review(shot, rule));
            }
        }
    }
}
