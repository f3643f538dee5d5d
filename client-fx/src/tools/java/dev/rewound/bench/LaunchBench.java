package dev.rewound.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * How long the app takes from Practice, Host and Join to the lobby, each time in a new process. It needs a display. The
 * argument is the number of rounds. {@link MenuBench} times the way to the menu.
 */
public final class LaunchBench {
    private static final Path APP = Path.of("client-fx/target/app/Rewound/lib").toAbsolutePath();

    private LaunchBench() {}

    public static void main(String[] args) throws IOException {
        checkState(Files.exists(APP), "Build the app first, with ./mvnw -DskipTests package -Papp.");
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 9;
        Path home = Files.createTempDirectory("rewound-launch");
        ListMultimap<String, Double> millis = LinkedListMultimap.create();
        try (var server =
                RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(home.resolve("server"))))) {
            // Each round takes every measurement, so that a slow spell of the machine falls on all alike.
            for (int round = 0; round < rounds; round++) {
                millis.put("Practice to the lobby", toLobby(home, "practice"));
                millis.put("Host to the lobby", toLobby(home, "host"));
                millis.put(
                        "Join to the lobby",
                        toLobby(home, "join", server.address().invite()));
            }
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        Table.ofTimes(millis);
    }

    /** The tests' long class path would slow the app, so only the probe is added. */
    private static double toLobby(Path home, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                APP.resolve("runtime/bin/java").toString(),
                // With this, an archive that cannot be used is an error.
                "-Xshare:on",
                "--enable-native-access=ALL-UNNAMED",
                "-XX:SharedArchiveFile=" + APP.resolve("app/rewound.jsa"),
                "-cp",
                APP.resolve("app/rewound.jar") + File.pathSeparator + "client-fx/target/test-classes",
                LaunchProbe.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("REWOUND_HOME", home.toString());
        Process process = builder.start();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            return Double.parseDouble(
                    Objects.requireNonNull(lines.readLine(), "No window opened; is there a display?"));
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
