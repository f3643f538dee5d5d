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

/**
 * How long the window takes, each time in a new process: to the menu, against an empty JavaFX window, and from Practice,
 * Host and Join to the lobby. It needs a display. The argument is the number of rounds.
 */
public final class LaunchBench {
    /** As users run it. The tests' long class path would slow the empty window more than the menu. */
    private static final Path JAR = Path.of("client-fx/target/rewound.jar");

    private static final String EMPTY = "Launch to an empty JavaFX window";
    private static final String MENU = "Launch to the menu's choices";
    private static final String WHOLE_MENU = "Launch to the menu with name and skins";

    /** What a probe printed, and how long after its launch. */
    private record Line(String text, double millis) {}

    private LaunchBench() {}

    public static void main(String[] args) throws IOException {
        checkState(Files.exists(JAR), "Build %s first, with ./mvnw -DskipTests package.", JAR);
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 9;
        Path home = Files.createTempDirectory("rewound-launch");
        ListMultimap<String, Double> millis = LinkedListMultimap.create();
        try (var server =
                RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(home.resolve("server"))))) {
            // Each round takes every measurement, so that a slow spell of the machine falls on all alike.
            for (int round = 0; round < rounds; round++) {
                millis.put(EMPTY, probe(home, 1, "empty").get(0).millis());
                List<Line> menu = probe(home, 2, "menu");
                millis.put(MENU, menu.get(0).millis());
                millis.put(WHOLE_MENU, menu.get(1).millis());
                millis.put("Practice to the lobby", toLobby(home, "practice"));
                millis.put("Host to the lobby", toLobby(home, "host"));
                millis.put(
                        "Join to the lobby",
                        toLobby(home, "join", server.address().invite()));
            }
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        Table.head("Step", "Median (ms)", "Least", "Most");
        millis.asMap()
                .forEach((step, times) -> Table.row(
                        step, Quantiles.median().compute(times), Collections.min(times), Collections.max(times)));
        System.out.printf(
                "%nAgainst the empty window, the choices take %.2f times as long, and the whole menu %.2f.%n",
                Quantiles.median().compute(millis.get(MENU))
                        / Quantiles.median().compute(millis.get(EMPTY)),
                Quantiles.median().compute(millis.get(WHOLE_MENU))
                        / Quantiles.median().compute(millis.get(EMPTY)));
    }

    private static double toLobby(Path home, String... arguments) throws IOException {
        return Double.parseDouble(probe(home, 2, arguments).get(1).text());
    }

    static Process start(Path home, List<String> jvmOptions, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.add(LaunchProbe.class.getName());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("REWOUND_HOME", home.toString());
        return builder.start();
    }

    private static List<Line> probe(Path home, int count, String... arguments) throws IOException {
        List<String> jvmOptions = List.of("-cp", JAR + File.pathSeparator + "client-fx/target/test-classes");
        long startNanos = System.nanoTime();
        Process process = start(home, jvmOptions, arguments);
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
