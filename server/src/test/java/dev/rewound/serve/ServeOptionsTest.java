package dev.rewound.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rewound.address.Address;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.transport.RewoundServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ServeOptionsTest {
    private final StringWriter errors = new StringWriter();

    @Test
    void optionsComeFromTheEnvironmentUnlessTheyAreGiven() {
        ServeOptions options = parse(
                Map.of(
                        "REWOUND_PORT",
                        "1",
                        "REWOUND_DATA",
                        "/srv",
                        "REWOUND_NO_RECORD",
                        "1",
                        "REWOUND_PLAINTEXT",
                        "true",
                        "REWOUND_JSON",
                        "off",
                        "REWOUND_BIND",
                        ""),
                "--port",
                "2",
                "--plaintext");
        assertThat(options.port).isEqualTo(2);
        assertThat(options.data).isEqualTo(Path.of("/srv"));
        assertThat(options.noRecord).isTrue();
        assertThat(options.plaintext).isTrue();
        assertThat(options.json).isFalse();
        assertThat(options.bind).isNull();
    }

    @Test
    void aWrongVariableIsNamed() {
        assertThatThrownBy(() -> parse(Map.of("REWOUND_JSON", "maybe"))).hasMessageContaining("REWOUND_JSON");
        assertThatThrownBy(() -> parse(Map.of("REWOUND_PORT", "tcp://x"))).hasMessageContaining("REWOUND_PORT");
    }

    @Test
    void onlyTheDirectorysVariableMayHoldAPassword() {
        String url = "redis://:hunter2@127.0.0.1";
        assertThat(parse(Map.of("REWOUND_DIRECTORY", url)).directory).isNotNull();
        assertThatThrownBy(() -> parse(Map.of("REWOUND_CERT", url)))
                .hasMessageContaining("REWOUND_CERT")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void metricsAreOffUnlessAskedForAndThenOnLoopback() throws IOException {
        assertThat(parse(Map.of()).metrics()).isNull();
        assertThat(parse(Map.of(), "--metrics", "9464").metrics())
                .isEqualTo(new InetSocketAddress(InetAddress.getLoopbackAddress(), 9464));
        assertThat(parse(Map.of(), "--metrics", "0.0.0.0:9464").metrics())
                .isEqualTo(new InetSocketAddress("0.0.0.0", 9464));
    }

    @ParameterizedTest
    @CsvSource({"Play.Example.com, play.example.com, 0", "play.example.com:443, play.example.com, 443", "::1, ::1, 0"})
    void invitesNameTheAdvertisedHost(String advertised, String host, int port) throws IOException {
        ServeOptions options = parse(
                Map.of(), "--bind=127.0.0.1", "--port=0", "--plaintext", "--no-record", "--advertise", advertised);
        try (var server = RewoundServer.start(options.toServerOptions(LobbyServerOptions.dedicated()))) {
            assertThat(server.address()).isEqualTo(Address.of(host, port == 0 ? server.port() : port));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port=70000, --port must be",
        "--key=k.pem, --key needs --cert",
        "--advertise=a/b, --advertise",
        "--bind=127.0.0.1:5, --port",
        "--metrics=localhost, needs a port",
        "--directory=http://x, redis://",
        "--wat, Unknown option"
    })
    void wrongUsageGetsASentenceAndStatusTwo(String option, String cause) {
        assertThat(run("--plaintext", option)).isEqualTo(2);
        assertThat(errors.toString().lines()).hasSize(2).first().asString().contains(cause);
    }

    @Test
    void aServerOnLoopbackCannotBeAnnounced() {
        assertThat(run("--plaintext", "--bind=127.0.0.1", "--announce")).isEqualTo(2);
        assertThat(errors.toString()).contains("cannot reach --bind 127.0.0.1");
    }

    @Test
    void aBusyPortOffersAFreeOne() throws IOException {
        try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(run("--plaintext", "--bind=127.0.0.1", "--port=" + busy.getLocalPort()))
                    .isEqualTo(1);
            assertThat(errors.toString().strip())
                    .matches("Port " + busy.getLocalPort() + " is in use .* port (\\d+) is free. Use --port \\1.");
        }
    }

    private int run(String... arguments) {
        return Usage.of(new ServeCommand()).setErr(new PrintWriter(errors)).execute(arguments);
    }

    private static ServeOptions parse(Map<String, String> environment, String... arguments) {
        var options = new ServeOptions();
        new CommandLine(options)
                .setDefaultValueProvider(new Environment(environment))
                .parseArgs(arguments);
        return options;
    }
}
