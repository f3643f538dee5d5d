package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rewound.cli.Rewound;
import dev.rewound.transport.EmptyGrpc;
import dev.rewound.transport.EmptySockets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Runs Rewound, Colyseus and two empty servers in turn on rooms of eight, and prints the medians.")
final class Compare implements Callable<Void> {
    enum Mode {
        PLAIN("Rewound, plaintext, no recording"),
        PEER_INPUT("Colyseus, shots in inputs"),
        DEFAULTS("Rewound, TLS and recording"),
        PEER_MESSAGE("Colyseus, shots as messages"),
        EMPTY_GRPC("No game, on grpc-java"),
        EMPTY_SOCKETS("No game, on bare TCP");

        final String label;

        Mode(String label) {
            this.label = label;
        }
    }

    private static final int ROOM_SIZE = 8;

    @Parameters(paramLabel = "PEER", description = "The folder that holds the Colyseus workload's run script.")
    Path peer;

    @Option(names = "--rooms", split = ",")
    List<Integer> sizes = List.of(15, 30, 60);

    @Option(names = "--modes", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    List<Mode> modes = List.of(Mode.values());

    @Option(names = "--runs", description = "Runs of each mode at each size.")
    int runs = 1;

    @Option(names = "--heap", description = "MiB of heap for Rewound's server.")
    int heapMib = 128;

    @Mixin
    TimedRun timing = new TimedRun();

    @Override
    public Void call() throws IOException, InterruptedException {
        Table.head(
                "Rooms",
                "Server",
                "CPU ms / player-s",
                "Least to most",
                "Bytes down / player-s",
                "Bytes up / player-s",
                "Verdict p50 ms",
                "Verdict p99 ms",
                "States / player-s",
                "Shots / player-s",
                "Resident MiB");
        for (int rooms : sizes) {
            ListMultimap<Mode, Load> loads = ArrayListMultimap.create();
            for (int run = 0; run < runs; run++) {
                for (Mode mode : modes) {
                    loads.put(mode, measure(mode, rooms));
                }
            }
            for (Mode mode : modes) {
                List<Load> all = loads.get(mode);
                DoubleSummaryStatistics cpuMs =
                        all.stream().mapToDouble(Load::cpuMs).summaryStatistics();
                Table.row(
                        rooms,
                        mode.label,
                        median(all, Load::cpuMs),
                        String.format(Locale.ROOT, "%.2f to %.2f", cpuMs.getMin(), cpuMs.getMax()),
                        median(all, Load::sentBytes),
                        median(all, Load::receivedBytes),
                        median(all, Load::verdictP50Ms),
                        median(all, Load::verdictP99Ms),
                        median(all, Load::statesPerSecond),
                        median(all, Load::shotsPerSecond),
                        median(all, Load::residentMib));
            }
        }
        return null;
    }

    private Load measure(Mode mode, int rooms) throws IOException, InterruptedException {
        return switch (mode) {
            case PLAIN -> measureOurs(Rewound.class, true, rooms);
            case DEFAULTS -> measureOurs(Rewound.class, false, rooms);
            case EMPTY_GRPC -> measureOurs(EmptyGrpc.class, true, rooms);
            case EMPTY_SOCKETS -> measureOurs(EmptySockets.class, true, rooms);
            case PEER_INPUT -> measurePeer("input", rooms);
            case PEER_MESSAGE -> measurePeer("message", rooms);
        };
    }

    private Load measureOurs(Class<?> main, boolean plain, int rooms) throws IOException, InterruptedException {
        try (var server = new ServerProcess(main, heapMib, plain)) {
            return Load.ofRooms(server, rooms, ROOM_SIZE, timing);
        }
    }

    private Load measurePeer(String shots, int rooms) throws IOException, InterruptedException {
        var command = new ProcessBuilder(
                        peer.resolve("run").toAbsolutePath().toString(), "" + rooms, "" + timing.seconds)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("SHOTS", shots);
        command.environment().put("WARMUP", "" + timing.warmupSeconds);
        Process run = command.start();
        List<String> lines =
                new String(run.getInputStream().readAllBytes(), UTF_8).lines().toList();
        if (run.waitFor() != 0) {
            throw new IOException("The peer's run failed.");
        }
        JsonObject result = JsonParser.parseString(lines.get(lines.size() - 1)).getAsJsonObject();
        return new Load(
                result.get("cpu_ms_per_player_second").getAsDouble(),
                result.get("down_bytes_per_player_second").getAsDouble(),
                result.get("up_bytes_per_player_second").getAsDouble(),
                result.get("verdict_ms_p50").getAsDouble(),
                result.get("verdict_ms_p99").getAsDouble(),
                result.get("states_per_second").getAsDouble(),
                result.get("shots").getAsDouble() / (rooms * ROOM_SIZE * timing.seconds),
                result.get("rss_mib").getAsDouble(),
                Double.NaN,
                Double.NaN);
    }

    private static double median(List<Load> loads, ToDoubleFunction<Load> figure) {
        return Table.percentile(loads.stream().mapToDouble(figure).toArray(), 0.5);
    }
}
