package dev.rewound.trace.jsonl;

import static dev.rewound.trace.SampleTraces.ACTORS;
import static dev.rewound.trace.SampleTraces.CROSSING;
import static dev.rewound.trace.SampleTraces.HEADER;
import static dev.rewound.trace.SampleTraces.json;
import static dev.rewound.trace.SampleTraces.shot;
import static dev.rewound.trace.SampleTraces.verdicts;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import com.google.common.primitives.Bytes;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.EveryField;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.ShotStudy;
import dev.rewound.trace.mesh.MeshFiles;
import dev.rewound.trace.record.Shot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JsonlTraceTest {
    private static final String GODOT = SampleTraces.sampleText("godot");
    private static final Map<String, Verdict> CLEAN = verdicts(SampleTraces.read(GODOT));

    private static Trace read(byte[] bytes) throws IOException {
        JsonlTrace reader = new JsonlTrace(TextKept.OWN_FIELDS);
        reader.source("t", MeshFiles.NONE, false).read(new ByteArrayInputStream(bytes));
        return reader.finish().matches().get(0);
    }

    static Stream<Named<UnaryOperator<String>>> habits() {
        return Stream.of(
                named("CRLF", text -> text.replace("\n", "\r\n")),
                named("byte-order mark", text -> "\uFEFF" + text),
                named("blank lines", text -> "\n" + text.replace("\n", "\n \t\n\n")),
                named("no last newline", String::strip),
                named(
                        "snake_case",
                        text -> Pattern.compile("(?<=[a-z])[A-Z]")
                                .matcher(text)
                                .replaceAll(m -> "_" + m.group().toLowerCase(Locale.ROOT))),
                named(
                        "PascalCase",
                        text -> Pattern.compile("\"([a-z])(\\w*\":)")
                                .matcher(text)
                                .replaceAll(m -> '"' + m.group(1).toUpperCase(Locale.ROOT) + m.group(2))),
                named("string ids", text -> text.replaceAll("(\"shooter\":|\"id\":)(\\d+)", "$1\"$2\"")),
                named("ids with a fraction", text -> text.replaceAll("(\"actor\":\\d+)", "$1.0")),
                named(
                        "nulls",
                        text -> text.replace(
                                "\"claimed\":{}", "\"claimed\":{\"actor\":null},\"seen\":null,\"firedMs\":null")),
                named(
                        "unknown fields",
                        text -> text.replace(
                                "\"timeMs\"", "\"_id\":{\"position\":[1]},\"health\":\"full\",\"timeMs\"")),
                named(
                        "unknown records",
                        text -> text.replace("\n", "\n{\"kill\":{\"by\":[1]}}\n{\"event\":\"jump\",\"actor\":3}\n")),
                named("any line order", JsonlTraceTest::shuffled),
                named("every line twice", text -> text + text.substring(text.indexOf('\n'))));
    }

    private static String shuffled(String text) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        Collections.shuffle(lines, new Random(3));
        return String.join("\n", lines);
    }

    @ParameterizedTest
    @MethodSource("habits")
    void aFileAsGamesWriteItGivesTheSameVerdicts(UnaryOperator<String> habit) {
        String text = habit.apply(GODOT);
        Trace trace = SampleTraces.read(text);
        assertThat(text).isNotEqualTo(GODOT);
        assertThat(verdicts(trace)).isEqualTo(CLEAN);
        assertThat(trace.warnings()).isEmpty();
    }

    @Test
    void aQuaternionOfAnyLengthIsTheSameRotation() {
        String arm =
                "{'actor':{'id':'b','hitboxes':[{'name':'arm','box':{'center':[3,0,0],'halfSize':[1,1,2],'rotation':[0,-5,0,-5]}}]}}";
        Trace trace = SampleTraces.of(
                HEADER,
                ACTORS.lines().findFirst().orElseThrow(),
                arm,
                SampleTraces.pose(0, "'position':[0,0,10],'rotation':[0,2,0,2]"),
                shot("'viewMs':0,'receivedMs':0"));
        assertThat(SampleTraces.first(trace).verdict().distance()).isCloseTo(5, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'pose':{'actor':1,'timeMs':0}}                          | pose.position is missing
            {'pose':{'actor':1,'timeMs':null,'position':[0,0,0]}}    | pose.timeMs is missing
            {'pose':{'actor':1,'timeMs':0,'position':[0,NaN,0]}}     | pose.position[1] must be a finite number, but is NaN
            {'pose':{'actor':1,'timeMs':0,'position':[0,nan,0]}}     | pose.position[1] is not valid JSON: Unrecognized token 'nan'
            {'pose':{'actor':1,'timeMs':1e999}}                      | pose.timeMs must be a finite number
            {'pose':{'actor':1,'timeMs':'12'}}                       | pose.timeMs must be a number, but is "12"
            {'pose':{'actor':1,'position':[0,null,0]}}               | pose.position[1] must be a number, but is null
            {'pose':{'actor':1,'position':[0,0]}}                    | pose.position has too few numbers
            {'pose':{'actor':1,'position':[1,5,0,0,2,5]}}            | pose.position[3] is one too many
            {'pose':{'actor':1,'position':{'x':0}}}                  | pose.position.y is missing
            {'pose':{'actor':1,'rotation':[0,0,0,0]}}                | pose.rotation has length 0
            {'pose':{'actor':9,'timeMs':0,'position':[0,0,0]}}       | pose.actor is "9", an unknown actor
            {'pose':7}                                               | pose must be an object, but is 7
            {'obstacle':{'sphere':{'center':[0,0,0],'radius':-1}}}   | obstacle.sphere.radius is negative (-1)
            {'obstacle':{'name':'x'}}                                | obstacle has no shape
            {'actor':{'id':7,'hitboxes':[{'name':'x','box':{'center':[0,0,0]}}]}} | actor.hitboxes[0].box.halfSize is missing
            {'actor':{'id':1,'hitboxes':[{'name':'x','sphere':{'center':[0,0,0],'radius':1}}]}}                    | actor.id "1" was already declared with other hitboxes
            {'shot':{'id':'x','shooter':9,'start':[0,0,0],'end':[0,0,1],'receivedMs':0}} | shot.shooter is "9", an unknown actor
            {'shot':{'id':60,'receivedMs':0}}                        | shot.id "60" was already used with a different receivedMs
            {'shot':{'id':'x','verdict':{'outcome':'hit'}}}          | shot.verdict.actor is missing
            {'shot':{'id':'x','verdict':{'outcome':'graze'}}}        | shot.verdict.outcome must be hit, miss, blocked or rejected
            {'shot':{'id':'x','viewMs':5,'viewFromMs':0}}            | shot.viewToMs is missing
            {'shot':{'id':'x','seen':{'hitboxes':[]}}}               | shot.seen.start is missing
            {'header':{'version':2}}                                 | header.version is 2, but this Rewound reads only version 1
            {'header':{'version':1,'unitsPerMeter':100}}             | header.unitsPerMeter is 100.0, but an earlier header has 1.0
            {'pose':{'actor':1,                                      | the record does not end on its line
            [1,2]                                                    | the line must be an object, but is a list
            Loading level                                            | the line is not valid JSON
            """)
    void aFaultIsNamedByLineFieldAndCause(String line, String cause) {
        List<String> lines = new ArrayList<>(GODOT.lines().toList());
        lines.add(1233, json(line).strip());
        assertThatThrownBy(() -> SampleTraces.read(String.join("\r\n", lines)))
                .hasMessageStartingWith("t, line 1234: " + cause);
    }

    @Test
    void aPrettyPrintedFileIsRefusedAsSuch() {
        assertThatThrownBy(() -> SampleTraces.of("{", " 'header': {", "  'version': 1", " }", "}"))
                .hasMessageContainingAll("line 1", "pretty-printed");
    }

    @Test
    void whatIsNoTraceIsRefusedAsSuch() {
        assertThatThrownBy(() -> SampleTraces.read("")).hasMessageStartingWith("t is empty");
        assertThatThrownBy(() -> SampleTraces.of("{'name':'package'}")).hasMessageStartingWith("t has no header");
        assertThatThrownBy(() -> read(GODOT.getBytes(UTF_16))).hasMessageStartingWith("t is not text");
    }

    @Test
    void aLineMayBeOneMebibyteAndNoMore() {
        String longest = "{'note':'" + "x".repeat((1 << 20) - 11) + "'}";
        assertThat(SampleTraces.of(HEADER, longest + "\r", ACTORS).tracks()).hasSize(2);
        assertThatThrownBy(() -> SampleTraces.of(HEADER, longest + "  ", ACTORS))
                .hasMessageContainingAll("line 2", "1 MiB");
    }

    @Test
    void lineNumbersHoldAcrossManyBlocks() {
        String filler = json("{'note':'" + "x".repeat(91) + "'}\r", "").repeat(25_000);
        assertThatThrownBy(() -> SampleTraces.read(json(HEADER) + filler + json("{'pose':{}}")))
                .hasMessageStartingWith("t, line 50002:");
    }

    @Test
    void aLastLineCutAnywhereIsReportedAndTheRestIsUsed() throws IOException {
        byte[] whole = json(HEADER, ACTORS, CROSSING, shot("'receivedMs':1")).getBytes(UTF_8);
        byte[] last =
                json("{'pose':{'actor':'b','note':'緑\\u00e9','timeMs':-1.5e3,'teleported':true,'rotation':null,'position':[0,0,0]}}")
                        .getBytes(UTF_8);
        for (int kept = 1; kept < last.length - 1; kept++) {
            for (String ending : List.of("", "\n", "\0\0\0")) {
                Trace trace = read(Bytes.concat(whole, Arrays.copyOf(last, kept), ending.getBytes(UTF_8)));
                assertThat(trace.warnings())
                        .containsExactly("t, line 7: the last line is cut off; the lines before it are used.");
                assertThat(trace.shots()).hasSize(1);
            }
        }
    }

    @Test
    void aFileThatArrivesInAnyPiecesEndsAsTheSameTrace() throws IOException {
        byte[] bytes = ("\uFEFF" + SampleTraces.sampleText("metres").replace("\n", "\r\n")).getBytes(UTF_8);
        Random random = new Random(4);
        JsonlTrace growing = new JsonlTrace(TextKept.LINES);
        JsonlSource source = growing.source("t", MeshFiles.NONE, false);
        int shots = 0;
        for (int at = 0, count; at < bytes.length; at += count) {
            count = at < 2000 ? 1 : random.nextInt(1, 300);
            source.read(new ByteArrayInputStream(bytes, at, count));
            assertThat(growing.soFar().matches().get(0).shots().size()).isGreaterThanOrEqualTo(shots);
            shots = growing.soFar().matches().get(0).shots().size();
        }
        assertThat(verdicts(growing.finish().matches().get(0))).isEqualTo(verdicts(SampleTraces.sample("metres")));
        assertThatThrownBy(() -> source.read(new ByteArrayInputStream("?\n".getBytes(UTF_8))))
                .hasMessageStartingWith("t, line 636:");
    }

    @Test
    void aClientsAndAServersRecordsMergeAlikeInEitherOrder() {
        String client = "{'shot':{'id':'1','start':[0,0,0],'end':[0,0,20],'viewMs':500,'claimed':{'actor':'b'}}}";
        String server = shot("'receivedMs':700,'verdict':{'outcome':'miss'}");
        Shot whole = SampleTraces.of(
                        HEADER,
                        ACTORS,
                        shot("'viewMs':500,'receivedMs':700,'claimed':{'actor':'b'},'verdict':{'outcome':'miss'}"))
                .shots()
                .get(0);
        assertThat(SampleTraces.of(HEADER, client, HEADER, ACTORS, server).shots())
                .containsExactly(whole);
        assertThat(SampleTraces.of(HEADER, ACTORS, server, HEADER, client).shots())
                .containsExactly(whole);
    }

    @Test
    void aDamagedFileIsReadOrRefusedInOneSentence() throws IOException {
        byte[] sound = EveryField.TEXT.getBytes(UTF_8);
        List<String> grafts = List.of(
                "", "-", "0", "9e17", "1e-320", "null", "[]", "{}", "\"", "\n", "\r", ",", "}", "]", "\0", "\\", "é",
                "true");
        Random random = new Random(5);
        int accepted = 0;
        for (int i = 0; i < 6000; i++) {
            int at = random.nextInt(sound.length - 4);
            byte[] graft = i % 5 == 0
                    ? new byte[] {(byte) random.nextInt()}
                    : grafts.get(random.nextInt(grafts.size())).getBytes(UTF_8);
            try {
                Trace trace = read(Bytes.concat(
                        Arrays.copyOf(sound, at),
                        graft,
                        Arrays.copyOfRange(sound, at + random.nextInt(4), sound.length)));
                trace.shots()
                        .forEach(shot -> assertThat(new ShotStudy(trace, shot).sentence())
                                .endsWith(".")
                                .doesNotContain("NaN", "Infinity"));
                accepted++;
            } catch (TraceFormatException refusal) {
                assertThat(refusal.getMessage())
                        .matches("(?s)t(, line \\d+:| has| is) .{5,250}\\.")
                        .doesNotContain("Feature", "Source", "java.");
            }
        }
        assertThat(accepted).isBetween(300, 3000);
    }
}
