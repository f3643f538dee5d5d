package dev.rewound.bench;

import com.google.gson.JsonObject;
import dev.rewound.arena.ArenaGame;
import dev.rewound.cli.RewoundProcess;
import java.io.IOException;
import java.util.List;

/** What a server cost while bots played on it. Rates are for one player and one second, and bytes are IP bytes. */
record Load(
        double cpuMs,
        double compilingMs,
        double sentBytes,
        double receivedBytes,
        double verdictP50Ms,
        double verdictP99Ms,
        double statesPerSecond,
        double shotsPerSecond,
        double residentMib,
        double liveHeapMib,
        double botsCores) {

    /** Fills rooms with bots, and measures once they are all in their matches and the warm-up is over. */
    static Load ofRooms(ServerProcess server, int rooms, int size, TimedRun timing)
            throws IOException, InterruptedException {
        try (RewoundProcess bots = server.bots(server.address, "--lobbies", "" + rooms, "--count", "" + size)) {
            bots.await("match-started", rooms * size);
            return of(server, bots, rooms * size, timing);
        }
    }

    /** Measures bots that are playing, and then stops them. */
    static Load of(ServerProcess server, RewoundProcess bots, int players, TimedRun timing)
            throws IOException, InterruptedException {
        if (timing.warmupSeconds + timing.seconds > ArenaGame.DEFAULTS.getMatchSeconds() - 60) {
            throw new IllegalArgumentException("The warm-up and the measurement must end well within one match.");
        }
        Thread.sleep(timing.warmupSeconds * 1000L);
        Traffic before = server.traffic();
        // Reading the server's metrics costs it a little, so that lies outside what is timed.
        Thread.sleep(1000);
        bots.take("shot");
        double botsCpuMs = bots.cpuMs();
        double compilingMs = server.compilingMs();
        ServerProcess.Usage used = server.measure(timing.seconds);
        compilingMs = server.compilingMs() - compilingMs;
        botsCpuMs = bots.cpuMs() - botsCpuMs;
        List<JsonObject> shots = bots.take("shot");
        Traffic traffic = server.traffic().perSecondSince(before);
        double residentMib = server.residentMib();
        double liveHeapMib = server.liveHeapMib();

        int status = bots.stop();
        JsonObject summary = bots.await("summary", 1).get(0);
        if (summary.get("disconnects").getAsInt() > 0 || !bots.errors().isEmpty()) {
            System.err.println(
                    "Discard this run: the bots ended with " + status + ", " + summary + " " + bots.errors());
        }
        if (summary.get("statesPerSecond").getAsDouble() < 28.5) {
            System.err.println(
                    "The rate of states was not held: the server is past its ceiling, or the machine is busy.");
        }
        double[] verdictsMs = shots.stream()
                .mapToDouble(shot -> shot.get("verdictMs").getAsDouble())
                .toArray();
        double playerSeconds = players * used.seconds();
        return new Load(
                used.cpuMs() / playerSeconds,
                compilingMs / playerSeconds,
                traffic.sentBytes() / players,
                traffic.receivedBytes() / players,
                Table.percentile(verdictsMs, 0.5),
                Table.percentile(verdictsMs, 0.99),
                summary.get("statesPerSecond").getAsDouble(),
                shots.size() / playerSeconds,
                residentMib,
                liveHeapMib,
                botsCpuMs / used.seconds() / 1000);
    }
}
