package dev.rewound.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.google.common.io.MoreFiles;
import dev.rewound.address.Address;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.replay.RecordingReader;
import dev.rewound.replay.RecordingSummary;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.trace.Trace;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbySummary;
import dev.rewound.world.Skin;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.awaitility.Awaitility;

/**
 * Three real servers and a real directory on loopback. In mid-match it kills a server, restarts the directory,
 * freezes a server and stops one, and fails unless the lobby comes through. Its argument is the directory's program.
 */
public final class FleetDrill implements AutoCloseable {
    private static final int DELAY_SECONDS = 3;
    private static final Duration PROMISE = Duration.ofSeconds(15);

    private static final List<Skin> SKINS = List.of(Skin.values());

    private record Server(RewoundProcess process, Address address, Path data) {}

    private final Path folder = Files.createTempDirectory("rewound-drill");
    private final GrpcDialer dialer = GrpcDialer.encrypted(folder);
    private final Map<Integer, Server> servers = new LinkedHashMap<>();
    private final List<DrillMember> match = new ArrayList<>();
    private final List<String> codes = new ArrayList<>();
    private final String program;
    private final int directoryPort;
    private Process directory;
    private int members;

    private FleetDrill(String program) throws IOException {
        this.program = program;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            directoryPort = free.getLocalPort();
        }
        startDirectory();
    }

    public static void main(String[] args) throws IOException {
        try (var drill = new FleetDrill(args.length > 0 ? args[0] : "redis-server")) {
            drill.startServers();
            drill.makeLobbies();
            drill.play();
            drill.killServer();
            drill.restartDirectory();
            drill.freezeServer();
            drill.stopServer();
        }
    }

    private void startDirectory() throws IOException {
        directory = new ProcessBuilder(program, "--bind", "127.0.0.1", "--port", "" + directoryPort, "--save", "")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private void startServers() throws IOException {
        for (int i = 0; i < 3; i++) {
            Path data = folder.resolve("server-" + i);
            String options = "--bind 127.0.0.1 --port 0 --json --directory redis://127.0.0.1:" + directoryPort;
            var process = new RewoundProcess(data, List.of(), List.of(("serve " + options).split(" ")));
            Address address = Address.parse(
                    process.await("listening", 1).get(0).get("invite").getAsString());
            servers.put(address.port(), new Server(process, address, data));
        }
    }

    private void makeLobbies() {
        List<Integer> ports = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            LobbySettings settings = LobbySettings.newBuilder()
                    .setTitle("Drill " + i)
                    .setCountdownSeconds(2)
                    .setSpectatorDelaySeconds(DELAY_SECONDS)
                    .build();
            DrillMember host = join(server(0), request -> request.creating(settings));
            codes.add(read(() -> host.session.lobby().getCode()));
            ports.add(read(() -> host.session.address().port()));
            awaitOneListing();
            if (i == 0) {
                match.add(host);
            }
        }
        assertThat(ports).hasSameElementsAs(servers.keySet());
        System.out.println("Three lobbies made through one server went to three, and each server lists them all.");
    }

    private void play() {
        for (int i = 0; i < 3; i++) {
            match.add(join(server(i).withCode(codes.get(0)), request -> request));
        }
        Address watching = server(2).withCode(codes.get(0)).withOption(Address.SPECTATE, "1");
        DrillMember spectator = join(watching, request -> request);
        match.add(spectator);
        await(() -> host().newestFrameMs > 8_000);
        double behindMs = read(
                () -> host().newestFrameMs - spectator.watched.trace().span().toMs());
        assertThat(behindMs).isBetween(DELAY_SECONDS * 1000 - 100.0, DELAY_SECONDS * 1000 + 500.0);
        System.out.printf(
                "Players came through all three. With a delay of %d s the spectator is %.0f ms behind.%n",
                DELAY_SECONDS, behindMs);
    }

    private void killServer() throws IOException {
        Server victim = servers.remove(read(() -> host().session.address().port()));
        double playedMs = read(() -> host().newestFrameMs);
        expectMove("killed", victim.process()::close);

        Trace trace = RecordingReader.FORMAT.read(new ByteArrayInputStream(Files.readAllBytes(
                RecordingReader.list(victim.data().resolve("recordings")).get(0).path())));
        double lostMs = Math.max(0, playedMs - trace.span().toMs());
        assertThat(lostMs).isLessThan(1000);
        System.out.printf(
                "Its recording opens with %d shots, and lacks the last %.0f ms.%n",
                trace.shots().size(), lostMs);
    }

    private void restartDirectory() throws IOException {
        awaitMatch();
        int joins = read(() -> host().joins);
        directory.destroyForcibly().onExit().join();
        double downMs = read(() -> host().newestFrameMs);
        await(() -> host().newestFrameMs > downMs + 7_000);
        startDirectory();
        Stopwatch refill = Stopwatch.createStarted();
        awaitOneListing();
        System.out.println(
                "The match went on through 7 s without the directory, which was refilled in " + refill + ".");
        match.add(join(server(0).withCode(codes.get(0)), request -> request));
        match.add(join(server(1).withCode(codes.get(0)), request -> request));
        assertThat(read(() -> host().joins)).isEqualTo(joins);
        await(() -> host().session.lobby().getSeatsCount() == match.size());
    }

    /** To its players, a frozen server is a machine that died without closing its sockets. */
    private void freezeServer() {
        Server victim = servers.get(read(() -> host().session.address().port()));
        expectMove("frozen", () -> signal("-STOP", victim));
        signal("-CONT", victim);
        await(() -> victim.process().errors().stream().anyMatch(line -> line.contains("was taken over")));
        DrillMember newcomer = join(victim.address().withCode(codes.get(0)), request -> request);
        assertThat(read(() -> newcomer.session.address().port()))
                .isEqualTo(read(() -> host().session.address().port()));
        System.out.println("Thawed, it gave the lobby up and sends newcomers after it.");
    }

    private void stopServer() throws IOException {
        awaitMatch();
        Server victim = servers.remove(read(() -> host().session.address().port()));
        expectMove(
                "stopped, after 5 s of warning",
                () -> assertThat(victim.process().stop()).isZero());
        assertThat(RecordingReader.list(victim.data().resolve("recordings")))
                .isNotEmpty()
                .allMatch(RecordingSummary::finished);
    }

    private void expectMove(String how, Runnable blow) {
        List<Object> before = read(() -> identity(host().session.lobby()));
        dialer.scheduler().post(now -> match.forEach(member -> member.notices.clear()));
        Stopwatch apart = Stopwatch.createStarted();
        blow.run();
        await(() -> match.stream()
                .allMatch(
                        member -> member.notices.stream().anyMatch(text -> text.contains("match in progress was lost"))
                                && identity(member.session.lobby()).equals(before)));
        assertThat(apart.stop().elapsed()).isLessThan(PROMISE);
        System.out.printf(
                "A server was %s. All %d were together again in %s, with code, settings, host and skins, and were told.%n",
                how, match.size(), apart);
    }

    private static List<Object> identity(LobbyState lobby) {
        return List.of(
                lobby.getCode(),
                lobby.getSettings(),
                lobby.getHost(),
                lobby.getSeatsList().stream()
                        .map(seat -> List.of(seat.getId(), seat.getSkin(), seat.getConnected()))
                        .toList());
    }

    private void awaitMatch() {
        await(() -> ArenaClient.of(host().session).arena().isPresent() && host().newestFrameMs < 2_000);
    }

    private void awaitOneListing() {
        for (Server server : servers.values()) {
            CompletableFuture<LobbyList> complete = new CompletableFuture<>();
            Runnable stop = dialer.browse(
                    server.address(),
                    list -> {
                        if (list.getLobbiesList().stream()
                                .map(LobbySummary::getCode)
                                .toList()
                                .containsAll(codes)) {
                            complete.complete(list);
                        }
                    },
                    failure -> {});
            await(complete::isDone);
            stop.run();
        }
    }

    private DrillMember join(Address address, UnaryOperator<JoinRequest> change) {
        Skin skin = SKINS.get(members++ % SKINS.size());
        DrillMember member = new DrillMember(change.apply(JoinRequest.to(address, "Bot " + members, skin)), dialer);
        await(() -> member.session.status() != Session.Status.CONNECTING);
        assertThat(read(member.session::failure)).isEmpty();
        return member;
    }

    private DrillMember host() {
        return match.get(0);
    }

    private Address server(int index) {
        return List.copyOf(servers.values()).get(index).address();
    }

    private <T> T read(Supplier<T> fromSessions) {
        return CompletableFuture.supplyAsync(
                        fromSessions, task -> dialer.scheduler().post(now -> task.run()))
                .join();
    }

    private void await(BooleanSupplier condition) {
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> read(condition::getAsBoolean));
    }

    private static void signal(String signal, Server server) {
        try {
            new ProcessBuilder(
                            "sh",
                            "-c",
                            "kill " + signal + " " + server.process().pid())
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        dialer.close();
        servers.values().forEach(server -> server.process().close());
        directory.destroyForcibly();
        MoreFiles.deleteRecursively(folder);
    }
}
