package dev.rewound.bench;

import dev.rewound.address.Address;
import dev.rewound.cli.RewoundProcess;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "crowd", description = "Measures one full lobby with its spectators, with TLS and recording.")
final class Crowd implements Callable<Void> {
    @Option(names = "--players")
    int players = 64;

    @Option(names = "--spectators")
    int spectators = 200;

    @Mixin
    TimedRun timing = new TimedRun();

    @Override
    public Void call() throws IOException, InterruptedException {
        try (var server = new ServerProcess(128, false);
                RewoundProcess bots = server.bots(server.address, "--lobbies", "1", "--count", "" + players)) {
            String code =
                    bots.await("match-started", players).get(0).get("lobby").getAsString();
            Address stands = server.address.withCode(code).withOption(Address.SPECTATE, "");
            try (RewoundProcess watching = server.bots(stands, "--count", "" + spectators)) {
                watching.await("joined", spectators);
                Load load = Load.of(server, bots, players, timing);
                Table.head(
                        "Players",
                        "Spectators",
                        "Server cores",
                        "KiB sent / s",
                        "States / player-s",
                        "Shots / player-s",
                        "Verdict p99 ms",
                        "Live heap MiB",
                        "Resident MiB");
                Table.row(
                        players,
                        spectators,
                        load.cpuMs() * players / 1000,
                        load.sentBytes() * players / 1024,
                        load.statesPerSecond(),
                        load.shotsPerSecond(),
                        load.verdictP99Ms(),
                        load.liveHeapMib(),
                        load.residentMib());
            }
        }
        return null;
    }
}
