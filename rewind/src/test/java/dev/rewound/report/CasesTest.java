package dev.rewound.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.rewound.open.TraceFiles;
import dev.rewound.rewind.Rule;
import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.analysis.Summary;
import dev.rewound.trace.jsonl.TextKept;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small traces, each of which an earlier version got wrong. */
class CasesTest {
    private static Playtest open(String names) throws IOException, URISyntaxException {
        Path folder = Path.of(Resources.getResource("traces/cases").toURI());
        return new TraceFiles(Stream.of(names.split(" ", -1))
                        .map(name -> folder.resolve(name + ".jsonl"))
                        .toList())
                .readWhole(TextKept.OWN_FIELDS, share -> {});
    }

    private static PlaytestReview review(Playtest playtest) throws IOException {
        return PlaytestReview.of(
                playtest, Rule.EXACT, Rows.jsonl(playtest, OutputStream.nullOutputStream()), share -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            scenes-client scenes-server       | 1 | 1 | 1 | 1 | 0 |
            scenes-server scenes-client       | 1 | 1 | 1 | 1 | 0 |
            scenes-client                     | 1 | 1 | 0 | 0 | 0 | Nothing was compared
            match-1 match-2                   | 2 | 2 | 2 | 0 | 0 |
            two-runs                          | 2 | 2 | 2 | 0 | 0 |
            bystander                         | 1 | 1 | 1 | 1 | 0 |
            unmatched-client unmatched-server | 1 | 2 | 2 | 1 | 0 | No shot ids joined: the client has ids such as "ann-1" and the server such as "1"
            misspelt                          | 1 | 1 | 0 | 0 | 0 | "claim", which is ignored and looks like "claimed".*"result".*"verdict"
            muzzle-client muzzle-server       | 1 | 1 | 1 | 1 | 0 |
            lost-client lost-server           | 1 | 2 | 2 | 1 | 0 |
            lost-server lost-client           | 1 | 2 | 2 | 1 | 0 |
            other-clock                       | 1 | 1 | 1 | 0 | 1 | nobody has a pose at that time.*offset is about 82,740 ms
            poses-in-seconds                  | 1 | 1 | 1 | 0 | 1 | nobody has a pose at that time.*in seconds: the likely factor is 1000
            standing-still                    | 1 | 1 | 1 | 0 | 1 | nobody has a pose at that time.*stands still
            teammate                          | 1 | 1 | 1 | 0 | 0 |
            scaled                            | 1 | 1 | 1 | 0 | 0 |
            letter-case                       | 1 | 1 | 1 | 0 | 0 |
            ids-per-shooter                   | 1 | 2 | 1 | 0 | 0 |
            """)
    void eachHasItsCountsAndWarningsAndKeepsTheCountsInAnExport(
            String names, int matches, int shots, int compared, int disputed, int unjudged, String warning)
            throws Exception {
        Playtest playtest = open(names);
        PlaytestReview review = review(playtest);
        assertThat(playtest.matches()).hasSize(matches);
        assertThat(review.count()).isEqualTo(new Summary.Count(shots, compared, disputed, 0, unjudged));
        assertThat(String.join(" ", review.warnings())).matches(warning == null ? "" : ".*" + warning + ".*");

        Playtest exported = SampleTraces.playtest(SampleTraces.written(playtest));
        assertThat(exported.matches()).hasSize(matches);
        assertThat(review(exported).count()).isEqualTo(review.count());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            scenes-client scenes-server | 0 | hit      | Missed Bo's head by 85 cm. On the shooter's screen it was a hit on Bo's head.
            bystander                   | 0 | hit      | differ most in Bo's head, by 20 cm
            muzzle-client muzzle-server | 0 | hit      | The client's muzzle and the server's are 40 cm apart.
            lost-client lost-server     | 0 | hit      | Hit Bo's head
            lost-client lost-server     | 1 | hit      | It never arrived
            other-clock                 | 0 | unjudged | Not judged: nobody has a pose at its time.
            teammate                    | 0 | hit      | Hit Bo's head
            scaled                      | 0 | hit      | Hit Bo's head
            letter-case                 | 0 | hit      | Hit Bo's head
            """)
    void eachShotIsToldAsItWas(String names, int index, String outcome, String words) throws Exception {
        Trace trace = open(names).matches().get(0);
        ShotStudy study = new ShotStudy(trace, trace.shots().get(index));
        assertThat(study.review().verdict().outcome().label()).isEqualTo(outcome);
        assertThat(study.sentence()).containsIgnoringCase(words);
    }
}
