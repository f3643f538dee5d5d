package dev.rewound.trace.jsonl;

import static dev.rewound.trace.SampleTraces.ACTORS;
import static dev.rewound.trace.SampleTraces.CROSSING;
import static dev.rewound.trace.SampleTraces.HEADER;
import static dev.rewound.trace.SampleTraces.json;
import static dev.rewound.trace.SampleTraces.playtest;
import static dev.rewound.trace.SampleTraces.shot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchSorterTest {
    private static String server(int id) {
        return json(HEADER, ACTORS, CROSSING, numbered(id, "'receivedMs':700,'verdict':{'outcome':'hit','actor':'b'}"));
    }

    private static String client(int id) {
        return json(HEADER, numbered(id, "'viewMs':500,'claimed':{'actor':'b'}"));
    }

    private static String numbered(int id, String fields) {
        return shot(fields).replace("'id':1", "'id':" + id);
    }

    private static String in(String match, String log) {
        return log.replace("\"version\":1", "\"version\":1,\"match\":\"" + match + "\"");
    }

    private static List<List<String>> sources(Playtest playtest) {
        return playtest.matches().stream().map(Trace::sources).toList();
    }

    @Test
    void aClientsLogJoinsTheMatchWhoseShotsItShares() throws IOException {
        assertThat(sources(playtest(client(2), server(1), server(2), client(1))))
                .containsExactly(List.of("t1", "t3"), List.of("t2", "t0"));
    }

    @Test
    void aLogThatFitsSeveralMatchesAsksForTheirIds() throws IOException {
        assertThatThrownBy(() -> playtest(server(1), server(1), client(1)))
                .hasMessage(
                        "t2, line 1: these records could belong to 2 matches; set \"match\" in each header to say which belong together.");
        assertThat(sources(playtest(in("x", server(1)), in("y", server(1)), in("y", client(1)))))
                .containsExactly(List.of("t0"), List.of("t1", "t2"));
    }

    @Test
    void partsWithDifferentIdsStayApartThoughTheyDoNotConflict() throws IOException {
        assertThat(playtest(in("x", server(1)), in("y", client(1))).matches()).hasSize(2);
    }

    @Test
    void aRunThatCrashedInMidLineDoesNotSpoilTheNext() throws IOException {
        Playtest runs = playtest(server(1) + "{\"pose\":{\"time" + server(1));
        assertThat(runs.matches()).extracting(Trace::matchName).containsExactly("t0, run 1", "t0, run 2");
        assertThat(runs.warnings()).containsExactly("t0, line 7: the record is cut off, and is left out.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anEnginesLogGivesWhatItsRecordsAloneDo(String lineEnd) throws IOException {
        String log = "Engine 5 starting\n{\"settings\":1}\n"
                + server(1).replaceAll("(?m)^(.*)$", "[12:00:01] LogHits: $1 (at Gun.cs:42)\nWarning: {odd} frame");
        Trace trace = playtest(log.replace("\n", lineEnd)).matches().get(0);
        assertThat(SampleTraces.verdicts(trace))
                .hasSize(1)
                .isEqualTo(SampleTraces.verdicts(SampleTraces.read(server(1))));
        assertThat(trace.warnings()).isEmpty();
    }
}
