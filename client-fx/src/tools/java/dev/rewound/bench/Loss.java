package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Closer;
import com.google.gson.JsonObject;
import dev.rewound.cli.RewoundProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "loss",
        description =
                "Plays eight bots against a server with its defaults, over real links that lose packets. Needs root.")
final class Loss implements Callable<Void> {
    private static final int PLAYERS = 8;

    @Parameters(
            paramLabel = "LINK",
            description =
                    "A program that, given NAME --rtt MS --loss PERCENT [--no-udp-after S], joins the network"
                            + " namespaces NAME-server (10.77.0.1) and NAME-client, prints a line, and runs until it is stopped.")
    Path linkProgram;

    @Option(names = "--rtt", description = "The round trip in milliseconds.")
    int roundTripMs = 100;

    @Option(names = "--loss", split = ",", description = "Percent lost each way, a row for each.")
    List<String> losses = List.of("0", "2", "5");

    @Option(names = "--loss-without-udp", split = ",", description = "The same, with UDP blocked.")
    List<String> lossesWithoutUdp = List.of("5");

    @Option(names = "--earlier", paramLabel = "JAR", description = "Adds a row for an earlier release, with no loss.")
    @Nullable
    Path earlierJar;

    @Mixin
    TimedRun timing = new TimedRun(15, 90);

    private enum Variant {
        UDP_OPEN("UDP open"),
        UDP_BLOCKED("UDP blocked"),
        EARLIER("Earlier release");

        final String label;

        Variant(String label) {
            this.label = label;
        }
    }

    /** One link with its server and bots. */
    private record Row(String loss, Variant variant, ServerProcess server, RewoundProcess bots) {
        /** Each namespace holds one end, so what it sent is one direction's traffic, lost packets included. */
        Traffic traffic() throws IOException {
            return new Traffic(System.nanoTime() / 1e9, sentBytes(server.process), sentBytes(bots));
        }
    }

    /** The rows run side by side, since each uses little of a core. */
    @Override
    public Void call() throws IOException, InterruptedException {
        try (Closer running = Closer.create()) {
            List<Row> rows = new ArrayList<>();
            for (String loss : losses) {
                rows.add(start(loss, Variant.UDP_OPEN, rows.size(), running));
            }
            for (String loss : lossesWithoutUdp) {
                rows.add(start(loss, Variant.UDP_BLOCKED, rows.size(), running));
            }
            if (earlierJar != null) {
                rows.add(start("0", Variant.EARLIER, rows.size(), running));
            }
            rows.forEach(row -> row.bots().await("match-started", PLAYERS));
            Thread.sleep(timing.warmupSeconds * 1000L);
            List<Traffic> before = new ArrayList<>();
            for (Row row : rows) {
                row.bots().take("shot");
                before.add(row.traffic());
            }
            Thread.sleep(timing.seconds * 1000L);
            Table.head(
                    "Loss each way",
                    "With",
                    "Shots",
                    "View's age p50 ms",
                    "p99",
                    "Verdict p50 ms",
                    "p99",
                    "IP bytes down / player-s",
                    "Up",
                    "Both");
            for (int i = 0; i < rows.size(); i++) {
                print(rows.get(i), before.get(i));
            }
        }
        return null;
    }

    private Row start(String loss, Variant variant, int index, Closer running) throws IOException {
        String name = "r" + ProcessHandle.current().pid() % 100_000 + (char) ('a' + index);
        List<String> command = new ArrayList<>(
                List.of(linkProgram.toAbsolutePath().toString(), name, "--rtt", "" + roundTripMs, "--loss", loss));
        command.addAll(variant == Variant.UDP_BLOCKED ? List.of("--no-udp-after", "0") : List.of());
        Process link = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        running.register(() -> {
            // Through its handle, which leaves its output open while it removes the namespaces.
            link.toHandle().destroy();
            link.onExit().join();
        });
        if (link.inputReader(UTF_8).readLine() == null) {
            throw new IOException("The link did not start.");
        }
        String classPath = variant == Variant.EARLIER ? String.valueOf(earlierJar) : RewoundProcess.THIS_BUILD;
        ServerProcess server = running.register(ServerProcess.behindLink(name, classPath, "10.77.0.1"));
        RewoundProcess bots = server.bots(server.address, "--lobbies", "1", "--count", "" + PLAYERS);
        running.register(bots::close);
        bots.await("joined", PLAYERS);
        return new Row(loss, variant, server, bots);
    }

    private static void print(Row row, Traffic before) throws IOException {
        List<JsonObject> shots = row.bots().take("shot");
        Traffic traffic = row.traffic().perSecondSince(before);
        Table.row(
                row.loss() + "%",
                row.variant().label,
                shots.size(),
                percentile(shots, "viewAgeMs", 0.5),
                percentile(shots, "viewAgeMs", 0.99),
                percentile(shots, "verdictMs", 0.5),
                percentile(shots, "verdictMs", 0.99),
                traffic.sentBytes() / PLAYERS,
                traffic.receivedBytes() / PLAYERS,
                (traffic.sentBytes() + traffic.receivedBytes()) / PLAYERS);
    }

    private static double percentile(List<JsonObject> shots, String field, double share) {
        return Table.percentile(
                shots.stream()
                        .filter(shot -> shot.has(field))
                        .mapToDouble(shot -> shot.get(field).getAsDouble())
                        .toArray(),
                share);
    }

    private static double sentBytes(RewoundProcess process) throws IOException {
        List<List<String>> namesThenValues =
                Files.readAllLines(Path.of("/proc/" + process.pid() + "/net/netstat")).stream()
                        .filter(line -> line.startsWith("IpExt:"))
                        .map(Splitter.on(' ')::splitToList)
                        .toList();
        return Double.parseDouble(
                namesThenValues.get(1).get(namesThenValues.get(0).indexOf("OutOctets")));
    }
}
