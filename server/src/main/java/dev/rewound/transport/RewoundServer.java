package dev.rewound.transport;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.rewound.address.Address;
import dev.rewound.admission.LobbyServer;
import dev.rewound.loop.Loops;
import dev.rewound.loop.UdpSocket;
import dev.rewound.peer.DatagramRouter;
import dev.rewound.v1.RewoundGrpc;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Logger;

/** A running server, for {@code serve} and for hosting in the window. Any thread but its own loops may call it. */
public final class RewoundServer implements AutoCloseable {
    private static final Duration LOBBIES_END_WITHIN = Duration.ofSeconds(3);
    private static final long GOODBYES_ARRIVE_MILLIS = 1000;
    private static final int BROWSERS = 1024;
    private static final int BROWSERS_PER_ADDRESS = 256;

    private final ServerOptions options;
    private final Loops loops;
    private final LobbyServer lobbyServer;
    private final SocketLimiter socketLimiter = new SocketLimiter();
    private final HealthStatusManager health = new HealthStatusManager();
    private final Server grpc;
    private final AtomicBoolean stopping = new AtomicBoolean();
    private final UdpPort udp;
    private int port;
    private Optional<String> udpWarning = Optional.empty();

    private RewoundServer(ServerOptions options) {
        this.options = options;
        loops = Loops.forServer(options.loops());
        lobbyServer = new LobbyServer(
                options.lobbyOptions(),
                loops.home(),
                loops::forNewLobby,
                options.directory(),
                options.recorder(),
                new SecureRandom());
        var datagrams = new DatagramRouter(options.identity() != null, new SecureRandom());
        udp = new UdpPort(loops, (datagram, from) -> datagrams.received(datagram, from, loops.home()));
        var spareBytes = new AtomicLong(Runtime.getRuntime().maxMemory() / 8);
        var browsers = new ConnectionQuota(BROWSERS, BROWSERS_PER_ADDRESS);
        health.setStatus(RewoundGrpc.SERVICE_NAME, ServingStatus.SERVING);
        grpc = GrpcSettings.builder(options, loops, socketLimiter)
                .addService(ServerServiceDefinition.builder(RewoundGrpc.getServiceDescriptor())
                        .addMethod(
                                RewoundGrpc.getPlayMethod(),
                                (call, headers) -> new PlayStream(
                                        call, lobbyServer, datagrams, udp, socketLimiter, new Backlog(spareBytes)))
                        .addMethod(
                                RewoundGrpc.getBrowseMethod(),
                                (call, headers) -> BrowseStream.open(call, lobbyServer, browsers))
                        .build())
                .addService(health.getHealthService())
                .addService(ProtoReflectionServiceV1.newInstance())
                .build();
    }

    /**
     * Returns once the port is open.
     *
     * @throws IOException with a sentence for the user; a {@link PortInUseException} offers a free port
     */
    public static RewoundServer start(ServerOptions options) throws IOException {
        var server = new RewoundServer(options);
        try {
            server.port = server.grpc.start().getPort();
        } catch (IOException e) {
            server.loops.stop();
            options.directory().close();
            options.recorder().close();
            throw PortInUseException.diagnose(
                    options.bind().getAddress(), options.bind().getPort(), e);
        }
        server.udpWarning = server.udp.open(HostAddress.reaching(options.bind().getAddress()), server.port);
        options.directory().open(server.address().invite());
        return server;
    }

    /** A sentence for the operator, if the UDP port could not be opened. The stream is enough by itself. */
    public Optional<String> udpWarning() {
        return udpWarning;
    }

    /** What has passed the UDP port. */
    public UdpSocket.Traffic udpTraffic() {
        return udp.traffic();
    }

    public LobbyServer lobbyServer() {
        return lobbyServer;
    }

    public int port() {
        return port;
    }

    /** The address that it is bound to, which may be the wildcard, with the port that it got. */
    public InetSocketAddress socket() {
        return new InetSocketAddress(options.bind().getAddress(), port);
    }

    public int sockets() {
        return socketLimiter.sockets();
    }

    /** This machine's addresses to offer to players, the most useful first. */
    public List<HostAddress> addresses() {
        return HostAddress.offeredFor(options.bind().getAddress());
    }

    /** The server under a host's name or IP address, with its port and fingerprint. */
    public Address address(String host) {
        return pinned(Address.of(host, port));
    }

    /** The address to give out: the advertised one, or the best of this machine's. */
    public Address address() {
        return addressAt(Address.of(addresses().get(0).host(), port));
    }

    /** The address to give out if players reach the server here, as at a router. An advertised host and port take its place. */
    public Address addressAt(Address reached) {
        Address advertised = Objects.requireNonNullElse(options.advertised(), reached);
        return pinned(advertised.port() == 0 ? Address.of(advertised.host(), reached.port()) : advertised);
    }

    private Address pinned(Address address) {
        ServerIdentity identity = options.identity();
        return address.withFingerprint(identity == null ? "" : identity.fingerprint());
    }

    /**
     * Takes no new lobbies, shows players a countdown, tells them why they are disconnected, and returns once the
     * recordings are whole and the port is free. With nobody connected there is no countdown. A second call does nothing.
     */
    public void stop(Duration countdown) {
        if (stopping.getAndSet(true)) {
            return;
        }
        health.enterTerminalState();
        var drained = new CountDownLatch(1);
        lobbyServer.drain(countdown.toNanos() / 1000, drained::countDown);
        if (!Uninterruptibles.awaitUninterruptibly(drained, countdown.plus(LOBBIES_END_WITHIN))) {
            Logger.getLogger(RewoundServer.class.getName()).warning("Some lobbies did not end in time.");
        }
        grpc.shutdown();
        // Before the wait, so that players who are sent to another server find their lobby free to move.
        options.directory().close();
        try {
            grpc.awaitTermination(GOODBYES_ARRIVE_MILLIS, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        grpc.shutdownNow();
        loops.stop();
        options.recorder().close();
    }

    /** Stops with no countdown. */
    @Override
    public void close() {
        stop(Duration.ZERO);
    }
}
