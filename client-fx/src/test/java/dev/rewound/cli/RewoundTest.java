package dev.rewound.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RewoundTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void helpListsTheSubcommandsAndGivesExamples() {
        assertThat(run("--help")).isZero();
        assertThat(out.toString()).containsSubsequence("Commands:", "bots", "Examples:", "rewound serve");
    }

    @Test
    void anUnknownOptionIsWrongUsage() {
        assertThat(run("--frobnicate")).isEqualTo(2);
        assertThat(err.toString().lines()).containsExactly("Unknown option: '--frobnicate'", "See 'rewound --help'.");
    }

    @Test
    void aBadAddressIsWrongUsageAndIsExplained() {
        assertThat(run("localhost:99999")).isEqualTo(2);
        assertThat(err.toString()).contains("port");
    }

    @Test
    void anArgumentThatTheLocaleGarbledIsRefused() {
        assertThat(run("report", "\ufffd\ufffd.rewound")).isEqualTo(2);
        assertThat(err.toString()).contains("LC_ALL=C.UTF-8");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThat(run("nowhere.rewound")).isEqualTo(1);
        assertThat(err.toString().lines()).containsExactly("There is no file nowhere.rewound.");
    }

    @ParameterizedTest
    @CsvSource({
        "match.rewound, true",
        "C:\\Traces\\SHOTS.JSONL, true",
        "./anything, true",
        "-, true",
        "file:///tmp/a%20b.rewound, true",
        "localhost, false",
        "localhost:7777/BCDFGH, false",
        "localhost?Name=a.jsonl, false",
        "rewound://play.rewound, false"
    })
    void filesAreToldFromAddresses(String argument, boolean file) {
        assertThat(Rewound.namesFile(argument)).isEqualTo(file);
    }

    private int run(String... args) {
        return Rewound.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    @ParameterizedTest
    @CsvSource({"serv, serve", "serv --port 1, serve", "reprot x, report", "bot 127.0.0.1, bots", "Report, report"})
    void aMistypedCommandIsWrongUsageAndTheRightOneIsOffered(String words, String meant) {
        assertThat(run(words.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString()).contains("Did you mean " + meant + "?");
    }

    @Test
    void helpIsACommandToo() {
        assertThat(run("help", "report")).isZero();
        assertThat(run("help")).isZero();
        assertThat(out.toString()).containsSubsequence("--max-disputed", "Commands:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "serve --directry redis://:hunter2@127.0.0.1",
                "serve --directry=rediss://ada:a@b/hunter2@127.0.0.1",
                "serve --port redis://:hunter2@127.0.0.1",
                "serve --bind 127.0.0.1 --cert redis://:hunter2@127.0.0.1",
                "serve --directory redis://127.0.0.1 :hunter2@127.0.0.1",
                "bots 127.0.0.1 127.0.0.1?Password=hunter2",
                "bots 127.0.0.1 --link 127.0.0.1/BCDFGH?password=hunter2",
                "bots 127.0.0.1 --password hunter2",
                "bots 127.0.0.1 --password=hunter2",
                "report 127.0.0.1?Name=Ada&Password=hunter2",
                "report a.jsonl --baseline redis://ada:hunter2@127.0.0.1",
                "127.0.0.1?Password=hunter2 more"
            })
    void noMessageRepeatsAPassword(String words) {
        assertThat(run(words.split(" ", -1))).isNotZero();
        assertThat(err.toString()).contains("***").doesNotContain("hunter2");
    }
}
