package dev.rewound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ReportCommandTest {
    /** Bo crosses the line of fire at 500 ms. The server loses the first shot's hit; the second is a plain miss. */
    private static final String TRACE = """
            {'header':{'version':1,'game':'Duel'}}
            {'actor':{'id':1,'name':'Ann','hitboxes':[]}}
            {'actor':{'id':'bo','name':'Bø 緑','hitboxes':[{'name':'head','sphere':{'center':[0,0,0],'radius':0.5}}]}}
            {'pose':{'actor':'bo','timeMs':0,'position':[-5,0,10]}}
            {'pose':{'actor':'bo','timeMs':1000,'position':[5,0,10]}}
            {'shot':{'id':7,'shooter':1,'start':[0,0,0],'end':[0,0,20],'viewMs':500,'receivedMs':700,'verdict':{'outcome':'miss'}}}
            {'shot':{'id':8,'shooter':1,'start':[0,0,0],'end':[0,0,20],'viewMs':100,'receivedMs':500.25}}
            """.replace('\'', '"');

    @TempDir
    Path folder;

    private record Run(int status, String out, String err) {}

    private static Run run(String input, String... args) {
        return run(input, new ByteArrayOutputStream(), args);
    }

    private static Run run(String input, OutputStream out, String... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new CommandLine(
                        new ReportCommand(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false))
                .setErr(new PrintWriter(err, true, UTF_8))
                .execute(args);
        return new Run(
                status, out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "", err.toString(UTF_8));
    }

    @Test
    void theTableHasTheSummaryTheDiagnosisAndTheWorstShots() {
        Run run = run(TRACE, "-");
        assertThat(run.out())
                .containsSubsequence(
                        "Duel: 2 shots",
                        "1 hit, 1 miss",
                        "1 of 1 (100.0%); 1 more could not be compared",
                        "Too few disputes",
                        "Shot 7 by Ann",
                        "Bø 緑's head");
        assertThat(run.status()).isZero();
        assertThat(run.err()).startsWith("The trace has no client results");
    }

    @Test
    void jsonlHasARowAShotWithIdsAsStrings() {
        assertThat(run(TRACE, "-", "--format", "jsonl").out().replace('"', '\'').lines())
                .containsExactly(
                        "{'id':'7','shooter':'1','outcome':'hit','disputed':true,'actor':'bo','hitbox':'head','distance':9.5,'rule':'exact','receivedMs':700,'rewindMs':200,'serverOutcome':'miss','compared':true}",
                        "{'id':'8','shooter':'1','outcome':'miss','disputed':false,'rule':'exact','receivedMs':500.25,'rewindMs':400.25,'compared':false}");
    }

    @Test
    void csvRowsEndWithTheActorsNames() {
        assertThat(run(TRACE.replace("Ann", "=Ann"), "-", "--format", "csv").out())
                .contains(",shooterName,actorName,claimedActorName,serverActorName\n", ",\"'=Ann\",\"Bø 緑\",,\n");
    }

    @Test
    void thePageNeedsNothingElseAndKeepsNamesAsText() throws IOException {
        Path page = folder.resolve("report.html");
        String hostile = TRACE.replaceAll("Ann|Duel|Bø 緑|head(?=\")", "</title><script src=//x>'");
        assertThat(run(hostile, "-", "--html", page.toString()).out()).contains("Diagnosis");
        assertThat(Files.readString(page))
                .contains("&lt;script src=//x&gt;", "<svg", "Too few disputes", "By target")
                .doesNotContain("<script", "href", "url(");
        assertThat(run(TRACE, "-", "--html", page.toString()).err()).contains("already exists");
        assertThat(run(TRACE, "-", "--html", page.toString(), "--force").status())
                .isZero();
        assertThat(Files.readString(page)).contains("Bø 緑");
    }

    @Test
    void aBaselineIsComparedAndNeverReplaced() throws IOException {
        String earlier =
                Files.writeString(folder.resolve("earlier.jsonl"), TRACE).toString();
        String fixed = TRACE.replace("\"miss\"", "\"hit\",\"actor\":\"bo\"");
        assertThat(run(fixed, "--baseline", earlier, "-").out())
                .containsSubsequence(
                        "Before    1 of 1 disputed: 100.0% (95% interval 20.7 to 100.0%)",
                        "Now       0 of 1", "could be chance");
        assertThat(run(fixed, "-", "--baseline", earlier, sample(), "--format", "json")
                        .out())
                .containsSubsequence(
                        "\"findings\":[]",
                        "\"before\":{\"compared\":475,\"disputed\":139",
                        "\"untested\":[{\"cause\":\"rewind-amount\"");
        assertThat(run(fixed, "-", "--baseline", earlier, "--html", earlier, "--force")
                        .err())
                .contains("which is being read");
        assertThat(run(fixed, "-", "--baseline", earlier, "--format", "csv").status())
                .isEqualTo(2);
    }

    @Test
    void anotherRuleGivesOtherVerdicts() {
        assertThat(run(TRACE, "-", "--format", "CSV", "--rule", "none").out())
                .startsWith("id,shooter,outcome,disputed,actor,hitbox,distance,")
                .contains("\n7,1,miss,false,,,,,none,700,", "\n8,1,hit,false,bo,head,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =SUM(A1)     | "'=SUM(A1)"
            ` @cmd`      | "' @cmd"
            -2+3         | "'-2+3"
            -12          | "-12"
            x;=1         | "x;'=1"
            a,\\"b\\"    | "a,""b\"""
            \\t=1\\r\\n  | "\\u0009=1\\u000d\\u000a"
            """)
    void aNameIsNeverAFormulaInCsv(String jsonName, String cell) {
        assertThat(run(TRACE.replace("head\"", jsonName + '"'), "-", "--format", "csv")
                        .out())
                .contains(",bo," + cell + ",9.5,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "jsonl", "csv"})
    void aNameIsNeverATerminalEscape(String format) {
        String escapes = "\\u001b[2J\\u009b\\u202e\\u0007";
        String hostile =
                TRACE.replace("head\"", escapes + '"').replace("Duel", escapes).replace("Ann", escapes);
        assertThat(run(hostile, "-", "--format", format).out())
                .contains("[2J")
                .doesNotContainPattern("[\\p{C}&&[^\n]]");
        assertThat(run(TRACE.replace("700", '"' + escapes + '"'), "-").err())
                .contains("[2J")
                .doesNotContainPattern("[\\p{C}&&[^\r\n]]");
    }

    @ParameterizedTest
    @CsvSource({"50, 0", "49.9%, 1", "0, 1", "101, 2", "NaN, 2", "half, 2"})
    void maxDisputedSetsTheExitStatus(String percent, int status) {
        String bothCompared = TRACE.replace("500.25", "500.25,\"verdict\":{\"outcome\":\"miss\"}");
        assertThat(run(bothCompared, "-", "--max-disputed", percent).status()).isEqualTo(status);
    }

    @Test
    void aTraceWithoutShotsDoesNotPassTheCheck() {
        assertThat(run(TRACE.substring(0, TRACE.indexOf("{\"shot")), "-", "--max-disputed", "5")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aCutOffLastLineIsReportedApartFromTheRows() {
        Run run = run(TRACE + "{\"pose\":{", "-", "--format", "jsonl");
        assertThat(run.status()).isZero();
        assertThat(run.out()).hasLineCount(2);
        assertThat(run.err()).startsWith("Standard input, line 8: the last line is cut off");
    }

    @Test
    void aFaultIsOneSentenceAndStatusOne() {
        assertThat(run(TRACE.replace("0.5", "-0.5"), "-"))
                .isEqualTo(new Run(
                        1,
                        "",
                        "Standard input, line 3: actor.hitboxes[0].sphere.radius is negative (-0.5)."
                                + System.lineSeparator()));
    }

    @Test
    void aFullDiskIsAFailure() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Run run = run(TRACE, full, "-");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("Cannot write the report: No space left on device.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "ping-delay", "half-ping", "none"})
    void aRecordingExportedAsJsonLinesGivesTheSameRows(String rule) throws IOException {
        String exported = folder.resolve("match.jsonl").toString();
        Run recorded = run("", sample(), "--export", exported, "--format", "jsonl", "--rule", rule);
        assertThat(recorded.out()).contains("\"outcome\":\"hit\"");
        assertThat(run("", exported, "--format", "jsonl", "--rule", rule)).isEqualTo(recorded);
    }

    @Test
    void aRecordingsDisputesAreLaidToTheRuleThatItWasPlayedBy() throws IOException {
        assertThat(run("", sample()).out().replaceAll("\\s+", " "))
                .containsPattern(
                        "The match was played by the rule half-ping, [^.]*\\. That explains 134 of 138 disputes");
    }

    private String sample() throws IOException {
        return Files.write(
                        folder.resolve("match"),
                        Resources.toByteArray(Resources.getResource("dev/rewound/sample.rewound")))
                .toString();
    }

    @Test
    void anExportReadsBackAlikeAndNeverReplacesItsSource() throws IOException {
        String rows = run(TRACE, "-", "--format", "jsonl").out();
        assertThat(run(run(TRACE, "-", "--export", "-").out(), "-", "--format", "jsonl")
                        .out())
                .isEqualTo(rows);

        String source = Files.writeString(folder.resolve("a.jsonl"), TRACE).toString();
        assertThat(run("", source, "--export", folder + "/./a.jsonl").status()).isEqualTo(1);
        assertThat(run("", source, "--export", source + ".gz").status()).isZero();
        assertThat(run("", source + ".gz", "--format", "jsonl").out()).isEqualTo(rows);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.jsonl", "a.jsonl.gz");
    }

    @Test
    void anExportCarriesTheBookmarksToAFileAndToStandardOutput() throws IOException {
        String trace = Files.writeString(folder.resolve("duel.jsonl"), TRACE).toString();
        Files.writeString(
                Path.of(trace + ".bookmarks.json"),
                "[{'shooter':'1','id':'7','timeMs':700,'note':'ask Bo'}]".replace('\'', '"'));
        Path export = folder.resolve("export.jsonl");
        run("", trace, "--export", export.toString());

        assertThat(run("", trace, "--export", "-").out()).contains("ask Bo").isEqualTo(Files.readString(export));
    }

    @Test
    void anExportReplacesAnotherFileOnlyWithForce() throws IOException {
        Path earlier = Files.writeString(folder.resolve("client.jsonl"), "earlier");
        Run refused = run(TRACE, "--export", earlier.toString(), "-");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("--force");
        assertThat(earlier).hasContent("earlier");
        assertThat(run(TRACE, "--export", earlier.toString(), "-", "--force").status())
                .isZero();
        assertThat(earlier).content().contains("\"shot\"");
    }
}
