package dev.rewound.bench;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.protocol.Limits;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.Skin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "idle", description = "Measures an empty server, then one whose players all wait in lobbies, over TLS.")
final class Idle implements Callable<Void> {
    private static final int PER_LOBBY = 50;
    private static final LobbySettings NEVER_STARTS = LobbySettings.newBuilder()
            .setSize(Limits.MAX_LOBBY_SIZE)
            .setPlayersNeeded(Limits.MAX_LOBBY_SIZE)
            .build();

    @Option(names = "--connections")
    int connections = 5000;

    @Mixin
    TimedRun timing = new TimedRun();

    @Override
    public Void call() throws IOException, InterruptedException {
        try (var server = new ServerProcess(256, false);
                GrpcDialer dialer = GrpcDialer.encrypted(server.home)) {
            Table.head("Players waiting", "CPU ms / s", "IP bytes sent / s", "Live heap MiB", "Resident MiB");
            List<Session> sessions = new ArrayList<>();
            measure(server, sessions);
            while (sessions.size() < connections) {
                Address lobby = join(request(server.address).creating(NEVER_STARTS), dialer, sessions)
                        .join();
                Stream.generate(() -> join(request(lobby), dialer, sessions))
                        .limit(Math.min(PER_LOBBY - 1, connections - sessions.size()))
                        .toList()
                        .forEach(CompletableFuture::join);
                // A new player pings quickly for ten seconds; thousands of them at once would not be idle.
                Thread.sleep(500);
            }
            measure(server, sessions);
        }
        return null;
    }

    private static JoinRequest request(Address address) {
        return JoinRequest.to(address, "Idler", Skin.KNIGHT);
    }

    private static CompletableFuture<Address> join(JoinRequest request, GrpcDialer dialer, List<Session> sessions) {
        var session = new Session(request, dialer, dialer.scheduler());
        sessions.add(session);
        return Joining.start(session);
    }

    private void measure(ServerProcess server, List<Session> sessions) throws IOException, InterruptedException {
        Thread.sleep(timing.warmupSeconds * 1000L);
        Traffic before = server.traffic();
        Thread.sleep(1000);
        ServerProcess.Usage used = server.measure(timing.seconds);
        Table.row(
                sessions.stream()
                        .filter(session -> session.status() == Session.Status.JOINED)
                        .count(),
                used.cores() * 1000,
                server.traffic().perSecondSince(before).sentBytes(),
                server.liveHeapMib(),
                server.residentMib());
    }
}
