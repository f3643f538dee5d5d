package dev.rewound.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How long the window takes, each time in a new process: to the menu, and from Practice, Host and Join to the lobby. It
 * times the app if that is built, the jar, and an empty JavaFX window. It needs a display. The arguments are the number
 * of rounds and any other jars to compare, such as a release.
 */
public final class LaunchBench {
    private static final Path JAR = Path.of("client-fx/target/rewound.jar");
    private static final Path APP = Path.of("client-fx/target/app/Rewound/lib").toAbsolutePath();
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    /** A way to start the window. The tests' long class path would slow every one, so only the probe is added. */
    private record Launch(String name, Path java, Path jar, List<String> jvmOptions) {}

    /** What a probe printed, and how long after its launch. */
    private record Line(String text, double millis) {}

    private LaunchBench() {}

    public static void main(String[] args) throws IOException {
        checkState(Files.exists(JAR), "Build %s first, with ./mvnw -DskipTests package.", JAR);
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 9;
        Launch jar = new Launch("Jar", JAVA, JAR, List.of());
        List<Launch> launches = new ArrayList<>(List.of(jar));
        if (Files.exists(APP)) {
            // With -Xshare:on, an archive that cannot be used is an error.
            List<String> archive = List.of(
                    "-Xshare:on",
                    "--enable-native-access=ALL-UNNAMED",
                    "-XX:SharedArchiveFile=" + APP.resolve("app/rewound.jsa"));
            launches.add(
                    0, new Launch("App", APP.resolve("runtime/bin/java"), APP.resolve("app/rewound.jar"), archive));
        }
        Stream.of(args).skip(1).forEach(other -> launches.add(new Launch(other, JAVA, Path.of(other), List.of())));

        Path home = Files.createTempDirectory("rewound-launch");
        ListMultimap<String, Double> millis = LinkedListMultimap.create();
        try (var server =
                RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(home.resolve("server"))))) {
            // Each round takes every measurement, so that a slow spell of the machine falls on all alike.
            for (int round = 0; round < rounds; round++) {
                millis.put(
                        "Jar, to an empty JavaFX window",
                        probe(jar, home, 1, "empty").get(0).millis());
                for (Launch launch : launches) {
                    millis.put(
                            launch.name() + ", to the whole menu",
                            probe(launch, home, 2, "menu").get(1).millis());
                }
                Launch fastest = launches.get(0);
                millis.put("Practice to the lobby", toLobby(fastest, home, "practice"));
                millis.put("Host to the lobby", toLobby(fastest, home, "host"));
                millis.put(
                        "Join to the lobby",
                        toLobby(fastest, home, "join", server.address().invite()));
            }
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        Table.head("Step", "Median (ms)", "Least", "Most");
        millis.asMap()
                .forEach((step, times) -> Table.row(
                        step, Quantiles.median().compute(times), Collections.min(times), Collections.max(times)));
    }

    private static double toLobby(Launch launch, Path home, String... arguments) throws IOException {
        return Double.parseDouble(probe(launch, home, 2, arguments).get(1).text());
    }

    private static List<Line> probe(Launch launch, Path home, int count, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(launch.java().toString()));
        command.addAll(launch.jvmOptions());
        command.addAll(List.of(
                "-cp",
                launch.jar() + File.pathSeparator + "client-fx/target/test-classes",
                LaunchProbe.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("REWOUND_HOME", home.toString());
        long startNanos = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            List<Line> read = new ArrayList<>();
            while (read.size() < count) {
                String text = Objects.requireNonNull(lines.readLine(), "No window opened; is there a display?");
                read.add(new Line(text, (System.nanoTime() - startNanos) / 1e6));
            }
            return read;
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
