package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One run of the Colyseus workload, which measures itself but for its IP bytes. */
final class ColyseusRun {
    private static final int TRAFFIC_SECONDS = 5;

    private ColyseusRun() {}

    /** @param shots {@code message} to answer a shot on arrival, or {@code input} to answer it on the next tick */
    static Load measure(Path peer, String shots, int rooms, int players, TimedRun timing)
            throws IOException, InterruptedException {
        var command = new ProcessBuilder(
                        peer.resolve("run").toAbsolutePath().toString(), "" + rooms, "" + timing.seconds)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("SHOTS", shots);
        command.environment().put("WARMUP", "" + timing.warmupSeconds);
        Process run = command.start();
        Traffic traffic = trafficDuringWarmup(run, players);
        List<String> lines =
                new String(run.getInputStream().readAllBytes(), UTF_8).lines().toList();
        if (run.waitFor() != 0) {
            throw new IOException("The peer's run failed.");
        }
        JsonObject result = JsonParser.parseString(lines.get(lines.size() - 1)).getAsJsonObject();
        return new Load(
                result.get("cpu_ms_per_player_second").getAsDouble(),
                Double.NaN,
                traffic.sentBytes() / players,
                traffic.receivedBytes() / players,
                result.get("verdict_ms_p50").getAsDouble(),
                result.get("verdict_ms_p99").getAsDouble(),
                result.get("states_per_second").getAsDouble(),
                result.get("shots").getAsDouble() / (players * timing.seconds),
                result.get("rss_mib").getAsDouble(),
                Double.NaN,
                Double.NaN);
    }

    private static Traffic trafficDuringWarmup(Process run, int players) throws IOException, InterruptedException {
        int port = 0;
        while (port == 0 || connections(port) < players) {
            if (!run.isAlive()) {
                throw new IOException("The peer's run ended before its players had joined.");
            }
            Thread.sleep(500);
            port = port == 0 ? listeningPort(run) : port;
        }
        // The last bots are still joining, and all wait a moment before they play.
        Thread.sleep(4000);
        Traffic start = Traffic.ofTcp(port);
        Thread.sleep(TRAFFIC_SECONDS * 1000L);
        return Traffic.ofTcp(port).perSecondSince(start);
    }

    private static long connections(int port) throws IOException {
        return Commands.output("ss", "-tnH", "state", "established", "sport", "=", ":" + port)
                .lines()
                .count();
    }

    /** The port that one of the run's processes listens on, or 0 if none does yet. */
    private static int listeningPort(Process run) throws IOException {
        String listeners = Commands.output("ss", "-tlnpH");
        return run.descendants()
                .mapToInt(process -> (int) Commands.sum(":(\\d+) .*pid=" + process.pid() + ",", listeners))
                .max()
                .orElse(0);
    }
}
