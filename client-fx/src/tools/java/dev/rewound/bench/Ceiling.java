package dev.rewound.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ceiling", description = "Adds players to one event loop until they no longer get 30 states a second.")
final class Ceiling implements Callable<Void> {
    @Option(names = "--players", split = ",", description = "Multiples of eight.")
    List<Integer> sizes = List.of(80, 240, 480, 800, 1200, 1600, 2400);

    @Option(names = "--heap", description = "MiB of heap for the server.")
    int heapMib = 512;

    @Option(names = "--defaults", description = "With TLS and recording.")
    boolean defaults;

    @Mixin
    TimedRun timing = new TimedRun();

    @Override
    public Void call() throws IOException, InterruptedException {
        Table.head(
                "Players",
                "CPU ms / player-s",
                "Server cores",
                "Bots' cores",
                "States / player-s",
                "Shots / player-s",
                "Verdict p99 ms",
                "Live heap KiB / player",
                "Resident MiB");
        for (int players : sizes) {
            try (var server = new ServerProcess(heapMib, !defaults, "--loops", "1")) {
                double emptyMib = server.liveHeapMib();
                Load load = Load.ofRooms(server, players / 8, 8, timing);
                Table.row(
                        players,
                        load.cpuMs(),
                        load.cpuMs() * players / 1000,
                        load.botsCores(),
                        load.statesPerSecond(),
                        load.shotsPerSecond(),
                        load.verdictP99Ms(),
                        (load.liveHeapMib() - emptyMib) * 1024 / players,
                        load.residentMib());
                if (load.statesPerSecond() < 29.5) {
                    break;
                }
            }
        }
        return null;
    }
}
