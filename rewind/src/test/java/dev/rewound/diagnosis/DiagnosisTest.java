package dev.rewound.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.rewound.diagnosis.finding.Cause;
import dev.rewound.diagnosis.finding.Finding;
import dev.rewound.open.TraceFiles;
import dev.rewound.report.Comparison;
import dev.rewound.trace.Review;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.record.Shot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Traces whose faults are known. The diagnosis was not tuned on them. */
class DiagnosisTest {
    private static Trace open(String... names) throws Exception {
        Path folder = Path.of(Resources.getResource("traces").toURI());
        List<Path> files = Stream.of(names)
                .map(name -> folder.resolve(name + (name.startsWith("cases") ? ".jsonl" : ".jsonl.gz")))
                .toList();
        return new TraceFiles(files)
                .readWhole(TextKept.NONE, share -> {})
                .matches()
                .get(0);
    }

    private static List<Finding> named(Trace trace) {
        return diagnose(trace).findings().stream()
                .filter(finding -> finding.cause().named())
                .toList();
    }

    private static void assertNames(Trace trace, String causes, String words) {
        List<Finding> findings = named(trace);
        assertThat(findings.stream().map(finding -> finding.cause().label()).collect(Collectors.joining(" ")))
                .isEqualTo(causes);
        assertThat(findings.stream().map(Finding::text).collect(Collectors.joining(" ")))
                .containsPattern(words);
        assertThat(findings).allMatch(finding -> finding.clearest().size() == Math.min(3, finding.explains()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            healthy             ; ``                    ; ^$
            noise               ; ``                    ; ^$
            ping-only           ; rewind-amount         ; interpolation delay.*100 ms too little.*all 171 disputes
            extra-92ms          ; rewind-amount         ; (8[5-9]|9[0-5]) ms too much
            capped              ; rewind-amount         ; at most 200 ms,
            one-weapon          ; rewind-amount         ; does not rewind for the railgun:
            monsters            ; rewind-amount         ; does not rewind for shots at Zombie 1 and Zombie 2:
            one-clock           ; rewind-amount         ; 70 ms too little for shots by Player 3[.]
            after-a-while       ; rewind-amount         ; 60 ms too little after the first (19|20)
            next-tick           ; whole-ticks           ; the recorded tick after
            animation           ; animation-not-rewound ; all 59 disputes. It keeps all 341 agreements
            rotation            ; rotation-not-rewound  ; all 25 disputes
            doors               ; cover-not-rewound     ; all 20 disputes
            thin-hitboxes       ; hitbox-size           ; 70% as thick
            sunken-hitboxes     ; hitbox-offset         ; 12 cm too low.*do not rule out that the server fires from 12 cm above
            late-view           ; client-view           ; 25 ms after the one that it drew
            ping-only+animation ; rewind-amount animation-not-rewound ; 100 ms too little
            """)
    void namesThePlantedFault(String file, String causes, String words) throws Exception {
        assertNames(open("faults/world", "faults/" + file), causes, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            real/openarena-rewind-on                | ``               | ^$
            real/openarena-rewind-off               | rewind-amount    | ^The server does not rewind:
            real/netfox-client real/netfox-server   | scene-not-tested | 105 of 120 scenes
            cases/scenes-client cases/scenes-server | rewind-amount    | whole bodies are 1.0 m
            cases/muzzle-client cases/muzzle-server | muzzle           | 40 cm apart
            cases/lost-client cases/lost-server     | never-arrived    | no record of 1 shot
            """)
    void namesTheFaultOfARealGameOrASingleShot(String files, String causes, String words) throws Exception {
        assertNames(open(files.split(" ", -1)), causes, words);
    }

    @Test
    void theServersSceneComesFromTheFittedModel() throws Exception {
        Trace trace = open("faults/world", "faults/doors");
        Diagnosis diagnosis = diagnose(trace);
        Finding doors = diagnosis.findings().get(0);
        for (Shot shot : trace.shots()) {
            ShotStudy study = diagnosis.study(trace, shot);
            Review review = study.review();
            assertThat(Review.differ(study.judge().verdict(study.rewound()), review.server()))
                    .isFalse();
            assertThat(diagnosis.findingFor(trace, review)).isEqualTo(review.disputed() ? doors : null);
            assertThat(study.sentence().endsWith("Cause: cover not rewound.")).isEqualTo(review.disputed());
        }
    }

    /** Bo runs along x at 5 m/s. The shooter draws him 120 ms late, and the server does not rewind. */
    private static Trace naiveGame(int shots, boolean scenes) {
        List<String> lines = new ArrayList<>(List.of(SampleTraces.HEADER, SampleTraces.ACTORS));
        lines.add(SampleTraces.pose(0, "'position':[0,0,10]"));
        lines.add(SampleTraces.pose(100.0 * shots + 2000, "'position':[" + (0.5 * shots + 10) + ",0,10]"));
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < shots; i++) {
            double now = 5 + 0.5 * i;
            double drawn = now - 0.6;
            double x = drawn + random.nextDouble(-0.9, 0.9);
            String seen = ",'seen':{'hitboxes':[{'actor':'b','name':'head','sphere':{'center':[" + drawn
                    + ",0,10],'radius':0.5}}]}";
            lines.add(
                    "{'shot':{'id':%d,'shooter':'a','start':[%s,0,0],'end':[%s,0,20],'receivedMs':%d,'claimed':{%s},'verdict':{%s}%s}}"
                            .formatted(
                                    i,
                                    x,
                                    x,
                                    1000 + 100 * i,
                                    Math.abs(x - drawn) < 0.5 ? "'actor':'b'" : "",
                                    Math.abs(x - now) < 0.5 ? "'outcome':'hit','actor':'b'" : "'outcome':'miss'",
                                    scenes ? seen : ""));
        }
        return SampleTraces.of(lines.toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGameThatLogsNoViewTimeHasItWorkedOut(boolean scenes) {
        assertNames(
                naiveGame(200, scenes),
                "rewind-amount",
                "does not rewind.*typically 1(19|20|21) ms too little.*Log viewMs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            740 | 'outcome':'rejected','reason':'shooter-dead' | REFUSED | the shooter had already died
            740 | 'outcome':'rejected'                         | UNKNOWN | log the reason for each refusal
            400 | 'outcome':'hit','actor':'b'                  | UNKNOWN | left to name a cause.*should have been refused
            """)
    void onlyARefusalWithAReasonIsExplained(int receivedMs, String verdict, Cause cause, String words) {
        String shot = SampleTraces.shot("'viewMs':500,'receivedMs':" + receivedMs + ",'verdict':{" + verdict + "}");
        Trace trace = SampleTraces.of(SampleTraces.HEADER, SampleTraces.ACTORS, SampleTraces.CROSSING, shot);
        assertThat(diagnose(trace).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.cause()).isEqualTo(cause);
            assertThat(finding.cause().label()).isEqualTo("unknown");
            assertThat(finding.text()).containsPattern(words);
        });
    }

    @Test
    void manyShotsAreSampled() {
        Trace trace = naiveGame(4000, false);
        Finding finding = named(trace).get(0);
        int disputed = (int) trace.shots().stream()
                .filter(shot -> trace.review(shot).disputed())
                .count();
        assertThat(finding.estimated()).isTrue();
        assertThat(finding.explains()).isBetween(disputed * 95 / 100, disputed);
    }

    @Test
    void anInterruptEndsTheSearch() {
        Trace trace = naiveGame(50, true);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> diagnose(trace)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aFaultIsGoneOnlyIfThereAreEnoughShotsToShowIt() throws Exception {
        Diagnosis before = diagnose(naiveGame(200, true));
        Diagnosis healthy = diagnose(open("real/openarena-rewind-on"));
        Diagnosis oneShot = diagnose(open("cases/muzzle-client", "cases/muzzle-server"));
        assertThat(Comparison.of(before, healthy).trend()).isEqualTo("fell");
        assertThat(Comparison.of(before, healthy).changes())
                .map(Comparison.Change::status)
                .containsExactly(Comparison.FindingStatus.GONE);
        assertThat(Comparison.of(before, before).trend()).isEqualTo("unclear");
        assertThat(Comparison.of(before, before).changes())
                .map(Comparison.Change::status)
                .containsExactly(Comparison.FindingStatus.REMAINS);
        assertThat(Comparison.of(before, oneShot).changes())
                .map(Comparison.Change::status)
                .containsExactly(Comparison.FindingStatus.UNTESTED, Comparison.FindingStatus.NEW);
    }

    private static Diagnosis diagnose(Trace match) {
        Diagnosis.Builder builder = new Diagnosis.Builder();
        match.shots().forEach(shot -> builder.add(match, match.review(shot)));
        return builder.build();
    }
}
