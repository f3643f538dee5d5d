package dev.rewound.bench;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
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

@Command(name = "compare", description = "Runs Rewound and Colyseus in turn on rooms of eight, and prints the medians.")
final class Compare implements Callable<Void> {
    enum Mode {
        PLAIN("Rewound, plaintext, no recording"),
        PEER_INPUT("Colyseus, shots in inputs"),
        DEFAULTS("Rewound, TLS and recording"),
        PEER_MESSAGE("Colyseus, shots as messages");

        final String label;

        Mode(String label) {
            this.label = label;
        }
    }

    private static final int ROOM_SIZE = 8;

    @Parameters(paramLabel = "PEER", description = "The folder that holds the Colyseus workload's run script.")
    Path peer;

    @Option(names = "--rooms", split = ",")
    List<Integer> sizes = List.of(30);

    @Option(names = "--modes", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    List<Mode> modes = List.of(Mode.PLAIN, Mode.PEER_MESSAGE, Mode.DEFAULTS);

    @Option(names = "--runs", description = "Runs of each mode at each size.")
    int runs = 3;

    @Option(names = "--heap", description = "MiB of heap for Rewound's server.")
    int heapMib = 128;

    @Mixin
    TimedRun timing = new TimedRun(50, 14);

    @Override
    public Void call() throws IOException, InterruptedException {
        Table.head(
                "Rooms",
                "Server",
                "CPU ms / player-s",
                "Least to most",
                "Of which the JIT",
                "IP bytes down / player-s",
                "IP bytes up / player-s",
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
                        median(all, Load::compilingMs),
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
            case PLAIN -> measureOurs(true, rooms);
            case DEFAULTS -> measureOurs(false, rooms);
            case PEER_INPUT -> ColyseusRun.measure(peer, "input", rooms, rooms * ROOM_SIZE, timing);
            case PEER_MESSAGE -> ColyseusRun.measure(peer, "message", rooms, rooms * ROOM_SIZE, timing);
        };
    }

    private Load measureOurs(boolean plain, int rooms) throws IOException, InterruptedException {
        try (var server = new ServerProcess(heapMib, plain)) {
            return Load.ofRooms(server, rooms, ROOM_SIZE, timing);
        }
    }

    private static double median(List<Load> loads, ToDoubleFunction<Load> figure) {
        return Table.percentile(loads.stream().mapToDouble(figure).toArray(), 0.5);
    }
}
