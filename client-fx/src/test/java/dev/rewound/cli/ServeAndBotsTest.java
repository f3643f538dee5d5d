package dev.rewound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.dial.Guest;
import dev.rewound.replay.RecordingReader;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Login;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The two commands as a script sees them: real processes, TLS, a slow link and signals. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java can send no SIGTERM there")
class ServeAndBotsTest {
    private static final List<String> LIGHT_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    @Test
    void botsCountDownPlayAndLeaveAndTheServerStopsCleanly(@TempDir Path home) throws Exception {
        int metricsPort;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            metricsPort = free.getLocalPort();
        }
        try (var serve = new RewoundProcess(
                        home,
                        LIGHT_JVM,
                        List.of(
                                "serve",
                                "--bind=127.0.0.1",
                                "--port=0",
                                "--json",
                                "--drain=0",
                                "--metrics=" + metricsPort));
                var dialer = GrpcDialer.encrypted(home)) {
            Address server = Address.parse(text(serve.await("listening", 1).get(0), "invite"));
            var settings = LobbySettings.newBuilder().setCountdownSeconds(2).setPlayersNeeded(4);
            String code = new Guest(
                            dialer,
                            server,
                            Login.newBuilder().setPassword("hunter2").setCreate(settings))
                    .lobby();

            try (var bots = new RewoundProcess(
                    home,
                    LIGHT_JVM,
                    List.of(
                            "bots",
                            server.hostAndPort() + "/" + code + "?Password=hunter2",
                            "--count=4",
                            "--link=rtt=100",
                            "--json"))) {
                Map<String, String> skins = bots.await("joined", 4).stream()
                        .collect(Collectors.toMap(
                                line -> text(line, "bot"), line -> text(line, "skin"), (first, again) -> first));
                assertThat(skins.values()).doesNotHaveDuplicates();
                assertThat(text(serve.await("countdown-zero", 1).get(0), "lobby"))
                        .isEqualTo(code);
                assertThat(bots.await("countdown-zero", 3))
                        .allMatch(line -> text(line, "lobby").equals(code));
                JsonObject seen = bots.await("match-started", 4).get(3).getAsJsonObject("skins");
                skins.forEach((bot, skin) -> assertThat(text(seen, bot)).isEqualTo(skin));

                await().atMost(Duration.ofMinutes(2))
                        .until(() -> bots.await("shot", 1).stream().anyMatch(ServeAndBotsTest::hit));
                try (var scrape = URI.create("http://127.0.0.1:" + metricsPort + "/metrics")
                        .toURL()
                        .openStream()) {
                    assertThat(new String(scrape.readAllBytes(), UTF_8))
                            .containsPattern("rewound_players [45]")
                            .containsPattern("rewound_verdicts_total\\{outcome=\"hit\"} [1-9]")
                            .containsPattern("rewound_tick_seconds_count [1-9]")
                            .containsPattern("rewound_rewind_seconds_count [1-9]");
                }

                bots.stop();
                List<JsonObject> shots = bots.take("shot");
                assertThat(bots.await("summary", 1).get(0).get("shots").getAsInt())
                        .isEqualTo(shots.size());
                assertThat(shots).filteredOn(ServeAndBotsTest::hit).allSatisfy(shot -> {
                    JsonObject verdict = shot.getAsJsonObject("verdict");
                    verdict.remove("outcome");
                    // A hit on someone who has just spawned says why it did no damage.
                    verdict.remove("reason");
                    assertThat(verdict).isEqualTo(shot.get("claimed"));
                });
                assertThat(bots.errors()).isEmpty();
            }

            assertThat(serve.stop()).isZero();
            assertThat(serve.errors())
                    .allMatch(line -> line.matches("\\S+Z INFO .*"))
                    .noneMatch(line -> line.contains("hunter2"));
            assertThat(RecordingReader.list(home.resolve("recordings")))
                    .isNotEmpty()
                    .allMatch(recording -> recording.finished());
        }
    }

    private static boolean hit(JsonObject shot) {
        return text(shot.getAsJsonObject("verdict"), "outcome").equals("hit");
    }

    private static String text(JsonObject line, String field) {
        return line.get(field).getAsString();
    }
}
