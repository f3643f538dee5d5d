package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.SECOND;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static dev.rewound.protocol.TimerNames.COUNTDOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.admission.LobbyServer;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.protocol.TimerNames;
import dev.rewound.recording.Recorder;
import dev.rewound.time.TimerAnchors;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.TimerState.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest extends OnServer {
    private final List<Long> drained = new ArrayList<>();

    private static Server recordingWith(Recorder recorder) {
        return new Server(LobbyServerOptions.dedicated(), new VirtualTime(0), new MemoryDirectory(), recorder, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anExceptionEndsOnlyItsLobby(boolean inARequest) {
        Server broken = recordingWith((header, trouble) -> {
            throw new IllegalStateException("broken");
        });
        Client bystander = broken.host();
        Client host = broken.host(settings().setPlayersNeeded(1));
        if (inARequest) {
            host.travel("Arena");
        }
        broken.pass(30);
        assertThat(host.goodbyeReason()).isEqualTo(Reason.LOBBY_FAILED);
        assertThat(broken.faults).hasSize(1);
        assertThat(broken.lobbyServer.census()).isEqualTo(new LobbyServer.Census(1, 1, 0));
        assertThat(broken.join(bystander, "Guest").names()).containsExactly("Host", "Guest");
    }

    @Test
    void anExceptionInTheLoginStepEndsOnlyThatLogin() {
        Server broken = new Server(LobbyServerOptions.dedicated()
                .withLoginStep((login, address) -> login.toBuilder()
                        .setName(login.getOptionsOrThrow("Alias"))
                        .build()));
        assertThat(broken.join(login("A")).goodbyeReason()).isEqualTo(Reason.LOGIN_REFUSED);
        assertThat(broken.join(login("B").putOptions("Alias", "C")).seated()).isTrue();
        assertThat(broken.faults).hasSize(1);
    }

    @Test
    void troubleWithARecordingIsToldAndTheMatchGoesOn() {
        try (Server full = recordingWith((header, trouble) -> {
            trouble.accept("The disk is full.");
            return Recorder.withoutFiles(() -> 0).begin(header, trouble);
        })) {
            Client host = full.host();
            host.travel("Arena");
            full.pass(2);
            assertThat(host.notices()).containsExactly("The disk is full.");
            assertThat(host.frame.number()).isEqualTo(60);
        }
    }

    @Test
    void drainingShowsACountdownTakesNoNewLobbyAndThenSaysWhy() {
        Client host = server.host();
        server.lobbyServer.drain(10 * SECOND, () -> drained.add(server.now()));
        server.pass(4);
        assertThat(TimerAnchors.remainingMicros(host.timer(TimerNames.SHUTDOWN), server.now()))
                .isEqualTo(6 * SECOND);
        assertThat(host.notices()).containsExactly("The server is shutting down in 10 s.");
        assertThat(server.host().goodbyeReason()).isEqualTo(Reason.SERVER_STOPPING);
        assertThat(server.join(login("Quick")).goodbyeReason()).isEqualTo(Reason.SERVER_STOPPING);
        server.pass(20);
        assertThat(host.goodbyeReason()).isEqualTo(Reason.SERVER_STOPPING);
        assertThat(drained).containsExactly(10 * SECOND);
    }

    @Test
    void drainingWaitsForNobodyWhoIsNotThere() {
        server.host().drop();
        server.lobbyServer.drain(10 * SECOND, () -> drained.add(server.now()));
        server.pass(0);
        assertThat(drained).containsExactly(0L);
    }

    @Test
    void aServerThatPausesCatchesUpOnceAndStillStartsAtZero() {
        Client host = server.host(settings().setPlayersNeeded(1));
        server.pass(8);
        // The loop wakes 5 s late, and happens to read this message before it runs its timers.
        host.stream.received(message().setHost(command().setHold(true)).build(), 13 * SECOND);
        assertThat(host.lobby.getWorld().getStartMicros()).isEqualTo(10 * SECOND);
        assertThat(host.timer(COUNTDOWN).getStatus()).isEqualTo(Status.COMPLETED);
        assertThat(server.zeros).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void noMessageHoweverOddFailsALobbyOrSplitsItsState(long seed) {
        Random random = new Random(seed);
        List<Client> clients = new ArrayList<>();
        for (int step = 0; step < 2_500; step++) {
            clients.removeIf(client -> !client.seated());
            if (clients.size() < 4) {
                Login.Builder login = login("P" + random.nextInt(6)).setSpectate(random.nextInt(4) == 0);
                clients.add(server.join(login));
                continue;
            }
            Client client = clients.get(random.nextInt(clients.size()));
            ClientMessage.Builder message = client.inWorld();
            OddMessages.fill(message, random);
            if (random.nextInt(100) == 0) {
                client.drop();
            } else if (!message.hasLeave() || random.nextInt(8) == 0) {
                client.ask(message);
            }
            server.time.advance(random.nextInt(100_000));
            for (Client other : clients) {
                if (client.seated() && other.seated() && other.code().equals(client.code())) {
                    assertThat(other.lobby).isEqualTo(client.lobby);
                }
            }
        }
    }
}
