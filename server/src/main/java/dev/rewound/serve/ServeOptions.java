package dev.rewound.serve;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.net.HostAndPort;
import dev.rewound.address.Address;
import dev.rewound.directory.Directory;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.directory.ValkeyDirectory;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.recording.FileRecorder;
import dev.rewound.recording.Recorder;
import dev.rewound.recording.Retention;
import dev.rewound.transport.HostAddress;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code serve}. Wrong usage is an {@link IllegalArgumentException} and anything else that stops a start
 * is an {@link IOException}, each with a sentence. Each flag has a fallback value, or picocli
 * would turn it off when its environment variable is set too.
 */
final class ServeOptions {
    @Option(names = "--bind", paramLabel = "HOST", description = "The address to listen on. Default: all of them.")
    @Nullable
    String bind;

    @Option(names = "--port", paramLabel = "N", description = "Default: 7777. 0 picks a free one.")
    int port = Address.DEFAULT_PORT;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder for the key and recordings. Default: REWOUND_HOME, or Rewound's own.")
    @Nullable
    Path data;

    @Option(names = "--plaintext", fallbackValue = "true", description = "Use no TLS.")
    boolean plaintext;

    @Option(
            names = "--cert",
            paramLabel = "FILE",
            description = "Your own certificate chain, as PEM. Default: one is made and kept.")
    @Nullable
    Path certificate;

    @Option(
            names = "--key",
            paramLabel = "FILE",
            description = "Its private key, as PEM, unless the same file holds it.")
    @Nullable
    Path key;

    @Option(names = "--no-record", fallbackValue = "true", description = "Write no recordings.")
    boolean noRecord;

    @Option(
            names = "--keep-days",
            paramLabel = "N",
            description = "Delete recordings older than this. Default: 0, no limit.")
    double keepDays;

    @Option(
            names = "--keep-mb",
            paramLabel = "N",
            description = "Delete the oldest recordings past this size in all. Default: 0, no limit.")
    int keepMegabytes;

    @Option(
            names = "--directory",
            paramLabel = "URL",
            description = "Share lobbies with other servers through redis://HOST:PORT.")
    @Nullable
    String directory;

    @Option(
            names = "--advertise",
            paramLabel = "HOST",
            description = "The host, or host:port, that invites name. Default: this machine's best address.")
    @Nullable
    String advertise;

    @Option(
            names = "--announce",
            fallbackValue = "true",
            description = "Appear under Join on the local network, by DNS-SD.")
    boolean announce;

    @Option(
            names = "--open-router",
            fallbackValue = "true",
            description = "Ask the router to forward the port, by UPnP. The invite then names the outer address.")
    boolean openRouter;

    @Option(
            names = "--metrics",
            paramLabel = "PORT",
            description = "Serve Prometheus metrics on this port of 127.0.0.1, or on HOST:PORT.")
    @Nullable
    String metrics;

    @Option(
            names = "--drain",
            paramLabel = "S",
            description = "Seconds of warning that players get before a stop. Default: 5.")
    int drainSeconds = 5;

    @Option(
            names = "--loops",
            paramLabel = "N",
            description = "Threads for sockets and lobbies. Default: 0, as the load needs.")
    int loops;

    @Option(names = "--json", fallbackValue = "true", description = "Print events as JSON, one object a line.")
    boolean json;

    void check() {
        checkArgument(port >= 0 && port <= 65535, "--port must be from 0 to 65535.");
        checkArgument(drainSeconds >= 0 && drainSeconds <= 3600, "--drain must be from 0 to 3600.");
        checkArgument(loops >= 0 && loops <= 256, "--loops must be from 0 to 256.");
        checkArgument(keepDays >= 0 && keepMegabytes >= 0, "--keep-days and --keep-mb cannot be negative.");
        checkArgument(key == null || certificate != null, "--key needs --cert.");
        checkArgument(
                !plaintext || certificate == null, "--plaintext uses no certificate, so leave out one or the other.");
    }

    Duration drain() {
        return Duration.ofSeconds(drainSeconds);
    }

    @Nullable
    InetSocketAddress metrics() throws IOException {
        if (metrics == null) {
            return null;
        }
        String given = metrics.strip();
        Address where =
                hostAndPort("--metrics", given.matches(":?\\d+") ? "127.0.0.1:" + given.replace(":", "") : given);
        checkArgument(where.port() != 0, "--metrics needs a port, such as --metrics 9464.");
        return resolved(where.host(), where.port());
    }

    /** Opens the directory and the recorder last, once nothing else can fail. */
    ServerOptions toServerOptions(LobbyServerOptions lobbyOptions) throws IOException {
        Address advertised = advertise == null ? null : hostAndPort("--advertise", advertise);
        InetSocketAddress socket = socket();
        checkArgument(
                !(announce || openRouter) || !socket.getAddress().isLoopbackAddress(),
                "--announce and --open-router are for other computers, which cannot reach --bind %s.",
                bind);
        ServerIdentity identity = identity(
                advertised == null
                        ? HostAddress.offeredFor(socket.getAddress()).stream()
                                .map(HostAddress::host)
                                .toList()
                        : List.of(advertised.host()));
        Directory shared = directory == null ? new MemoryDirectory() : ValkeyDirectory.connect(directory);
        return new ServerOptions(socket, identity, lobbyOptions, recorder(), shared, advertised, loops);
    }

    private Path dataFolder() {
        return data == null ? Home.folder() : data;
    }

    private InetSocketAddress socket() throws IOException {
        if (bind == null) {
            return new InetSocketAddress(port);
        }
        Address where = hostAndPort("--bind", bind);
        checkArgument(where.port() == 0, "--bind takes a host alone; give the port with --port.");
        return resolved(where.host(), port);
    }

    private @Nullable ServerIdentity identity(List<String> hosts) throws IOException {
        if (certificate != null) {
            return ServerIdentity.read(certificate, key == null ? certificate : key);
        }
        return plaintext ? null : ServerIdentity.keptIn(dataFolder(), hosts);
    }

    private Recorder recorder() {
        if (noRecord) {
            return Recorder.withoutFiles(System::currentTimeMillis);
        }
        Duration maxAge = keepDays == 0 ? null : Duration.ofSeconds((long) (keepDays * 86_400));
        return new FileRecorder(dataFolder().resolve("recordings"), new Retention(maxAge, keepMegabytes * 1_000_000L));
    }

    /** With port 0 if the text gives none. */
    private static Address hostAndPort(String option, String text) {
        try {
            Address parsed = Address.parse(text);
            checkArgument(
                    parsed.equals(Address.of(parsed.host(), parsed.port())),
                    "It takes a host, and no code or options.");
            return HostAndPort.fromString(text.strip()).hasPort() ? parsed : Address.of(parsed.host(), 0);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    private static InetSocketAddress resolved(String host, int port) throws IOException {
        var address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new IOException("The server cannot listen on " + host + ", because that name was not found.");
        }
        return address;
    }
}
