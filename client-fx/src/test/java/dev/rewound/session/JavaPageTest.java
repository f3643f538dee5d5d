package dev.rewound.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each example of docs/java.md, and of its released version, from source, and compares what it prints. */
class JavaPageTest {
    private static final Path PAGE = Path.of(Files.exists(Path.of("docs")) ? "" : "..", "docs", "java.md");
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\\R(.*?public class (\\w+).*?)```.*?```text\\R(.*?)```", Pattern.DOTALL);

    private record Example(String name, String source, String output) {}

    @TempDir
    Path folder;

    @Test
    void everyExampleCompilesRunsAndPrintsWhatThePageSays() throws Exception {
        String released = Resources.toString(Resources.getResource(getClass(), "examples-0.1.0.md"), UTF_8);
        Set<Example> examples = new LinkedHashSet<>();
        for (String page : List.of(Files.readString(PAGE), released)) {
            List<Example> found = EXAMPLE.matcher(page)
                    .results()
                    .map(match -> new Example(match.group(2), match.group(1), match.group(3)))
                    .toList();
            assertThat(found).extracting(Example::name).containsExactly("Tea", "Rewind");
            examples.addAll(found);
        }
        try (RewoundServer server = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(folder)))) {
            for (Example example : examples) {
                Path source = Files.writeString(folder.resolve(example.name() + ".java"), example.source());
                assertThat(run(source, "127.0.0.1:" + server.port())).isEqualToNormalizingNewlines(example.output());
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
