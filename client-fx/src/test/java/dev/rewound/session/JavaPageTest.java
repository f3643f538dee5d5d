package dev.rewound.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each example of docs/java.md from its source, as the page says to, and compares what the page says it prints. */
class JavaPageTest {
    private static final Path PAGE = Path.of(Files.exists(Path.of("docs")) ? "" : "..", "docs", "java.md");
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\\R(.*?public class (\\w+).*?)```.*?```text\\R(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void everyExampleCompilesRunsAndPrintsWhatThePageSays() throws Exception {
        List<MatchResult> examples =
                EXAMPLE.matcher(Files.readString(PAGE)).results().toList();
        assertThat(examples).extracting(example -> example.group(2)).containsExactly("Tea", "Rewind");
        try (RewoundServer server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(folder)))) {
            for (MatchResult example : examples) {
                Path source = Files.writeString(folder.resolve(example.group(2) + ".java"), example.group(1));
                assertThat(run(source, "127.0.0.1:" + server.port())).isEqualToNormalizingNewlines(example.group(3));
            }
        }
    }

    private String run(Path source, String address) throws IOException, InterruptedException {
        Path out = folder.resolve("out.txt");
        Path errors = folder.resolve("errors.txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", source.toString(), address)
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("REWOUND_HOME", folder.resolve("home").toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("ends by itself")
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(errors, UTF_8)).isZero();
            return Files.readString(out, UTF_8);
        } finally {
            process.destroyForcibly();
        }
    }
}
