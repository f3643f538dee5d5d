package dev.rewound.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.serve.Usage;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerOptions;
import dev.rewound.v1.Login;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotsCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void makesLobbiesWithTheAddressesOptionsAndEndsWithASummary() throws IOException {
        List<Login> logins = new CopyOnWriteArrayList<>();
        LobbyServerOptions lobbyServer = LobbyServerOptions.dedicated().withLoginStep((login, address) -> {
            logins.add(login);
            return login;
        });
        try (var server = RewoundServer.start(ServerOptions.onLoopback(null).withLobbyOptions(lobbyServer))) {
            int status = run(
                    server.address() + "?Skin=ninja&Password=p&Team=r%3Fd",
                    "--lobbies=2",
                    "--count=3",
                    "--seconds=0",
                    "--plaintext",
                    "--json");
            assertThat(err).hasToString("");
            assertThat(status).isZero();
        }
        assertThat(logins)
                .hasSize(6)
                .allSatisfy(login -> assertThat(login.getOptionsMap()).containsEntry("Team", "r?d"));
        List<String> lines = out.toString().lines().toList();
        assertThat(lines.subList(0, 6).stream()
                        .collect(Collectors.groupingBy(
                                line -> line.replaceAll(".*\"lobby\":\"(\\w+)\",\"skin\":\"ninja\".*", "$1"),
                                Collectors.counting()))
                        .values())
                .containsExactly(3L, 3L);
        assertThat(lines.get(6))
                .isEqualTo("{\"event\":\"summary\",\"bots\":6,\"statesPerSecond\":0.0,\"shots\":0,\"disconnects\":0}");
    }

    @Test
    void aRefusalIsSaidOnceAndFails() throws IOException {
        try (var server = RewoundServer.start(ServerOptions.onLoopback(null))) {
            assertThat(run(server.address() + "/BCDFGH", "--count=50", "--plaintext"))
                    .isEqualTo(1);
        }
        assertThat(err.toString().lines()).singleElement().asString().containsIgnoringCase("lobby");
        assertThat(out).hasToString("");
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:x, --count=1, port",
        "127.0.0.1, --count=0, --count",
        "127.0.0.1, --seconds=NaN, --seconds",
        "127.0.0.1/BCDFGH, --lobbies=2, code",
        "127.0.0.1, --link=nonsense, nonsense"
    })
    void wrongUsageGetsASentenceAndStatusTwo(String address, String option, String cause) {
        assertThat(run(address, option)).isEqualTo(2);
        assertThat(err.toString().lines()).hasSize(2).first().asString().contains(cause);
    }

    private int run(String... arguments) {
        return Usage.of(new BotsCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theBotsLeaveOnceNobodyReadsTheirOutput() throws IOException {
        PrintWriter closed = new PrintWriter(out);
        closed.close();
        try (var server = RewoundServer.start(ServerOptions.onLoopback(null))) {
            int status = Usage.of(new BotsCommand())
                    .setOut(closed)
                    .execute(server.address().toString(), "--plaintext", "--json");
            assertThat(status).isEqualTo(1);
        }
    }
}
