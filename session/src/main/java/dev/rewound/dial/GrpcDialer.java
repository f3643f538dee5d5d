package dev.rewound.dial;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.rewound.address.Address;
import dev.rewound.address.LocalAddresses;
import dev.rewound.loop.LibraryDefaults;
import dev.rewound.loop.Loops;
import dev.rewound.loop.RealTime;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyList;
import io.grpc.ManagedChannel;
import io.grpc.ProxiedSocketAddress;
import io.grpc.internal.GrpcUtil;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/** Dials over gRPC, with sockets of its own for each session and one thread for them all. Any thread may call it. */
public final class GrpcDialer implements Dialer, AutoCloseable {
    private static final int CONNECT_MILLIS = 5_000;
    private static final long ANSWER_TIMEOUT_MICROS = 10_000_000;
    private static final int WINDOW_BYTES = 1 << 20;

    private static final Connection NEVER_OPENED = new Connection() {
        @Override
        public void send(ClientMessage message) {}

        @Override
        public void close() {}
    };

    private final Loops loops = Loops.forClient();
    private final @Nullable KnownServers known;
    private final Supplier<X509ExtendedTrustManager> authorities;
    private final long timeoutMicros;
    private final LoadingCache<Address, SslContext> tls =
            CacheBuilder.newBuilder().maximumSize(16).build(CacheLoader.from(this::tlsFor));
    private final Supplier<SslContext> unverifiedTls =
            Suppliers.memoize(() -> tlsWith(InsecureTrustManagerFactory.INSTANCE.getTrustManagers()[0]));
    private final Map<Address, String> refusedFingerprints = new ConcurrentHashMap<>();
    private final Set<ManagedChannel> channels = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean stopped = new AtomicBoolean();

    GrpcDialer(@Nullable KnownServers known, Supplier<X509ExtendedTrustManager> authorities, long timeoutMicros) {
        this.known = known;
        this.authorities = authorities;
        this.timeoutMicros = timeoutMicros;
    }

    /** Uses TLS, and remembers servers' certificates in a file in {@code home}. */
    public static GrpcDialer encrypted(Path home) {
        return new GrpcDialer(new KnownServers(home), ServerTrust.SYSTEM_AUTHORITIES, ANSWER_TIMEOUT_MICROS);
    }

    /** Uses no TLS, except for an invite with a fingerprint, which can only mean a server that has it. */
    public static GrpcDialer plaintext() {
        return new GrpcDialer(null, ServerTrust.SYSTEM_AUTHORITIES, ANSWER_TIMEOUT_MICROS);
    }

    /** Loads the TLS library now, on this thread, which the first dial would otherwise wait for. */
    public static void loadTls() {
        LibraryDefaults.apply();
        var unused = GrpcSslContexts.forClient();
    }

    /** The dialer's own thread, on local time. A session that runs on it sends and receives with no hand-off. */
    public RealTime scheduler() {
        return loops.home();
    }

    @Override
    public Connection dial(Address address, StreamListener listener) {
        return targetAt(address, this::verifiedTls, listener::closed)
                .<Connection>map(target -> {
                    var call = new PlayCall(target, loops, listener);
                    call.start(timeoutMicros);
                    return call;
                })
                .orElse(NEVER_OPENED);
    }

    /**
     * Follows a server's public lobbies. Both consumers are called on any thread, and {@code closed} last.
     *
     * @return what stops it
     */
    public Runnable browse(Address address, Consumer<LobbyList> lists, Consumer<Failure> closed) {
        return browse(address, this::verifiedTls, lists, closed);
    }

    /**
     * Like {@link #browse}, for a server that the user did not name, such as one announced on the local network. It takes
     * any certificate or none, and remembers none, so the list is a stranger's word. It sends nothing about the user.
     */
    public Runnable preview(Address address, boolean usesTls, Consumer<LobbyList> lists, Consumer<Failure> closed) {
        return browse(address, server -> usesTls ? Optional.of(unverifiedTls.get()) : Optional.empty(), lists, closed);
    }

    private Runnable browse(
            Address address,
            Function<Address, Optional<SslContext>> security,
            Consumer<LobbyList> lists,
            Consumer<Failure> closed) {
        return targetAt(address, security, closed)
                .<Runnable>map(target -> {
                    var call = new BrowseCall(target, scheduler(), lists, closed);
                    call.start(timeoutMicros);
                    call.ask();
                    return call::stop;
                })
                .orElse(() -> {});
    }

    /**
     * Trusts the certificate for which dialing this address last failed with {@code CERTIFICATE_CHANGED}.
     *
     * @return the address to dial now
     */
    public Address acceptChangedCertificate(Address address) {
        String shown = refusedFingerprints.remove(address.server());
        if (shown == null) {
            return address;
        }
        if (known != null) {
            known.remember(address, shown);
        }
        return address.fingerprint().isEmpty() ? address : address.withFingerprint(shown);
    }

    private Optional<Call.Target> targetAt(
            Address address, Function<Address, Optional<SslContext>> security, Consumer<Failure> failed) {
        if (stopped.get()) {
            // A session that was leaving may try once more to give up its seat.
            failed.accept(Failure.LEFT);
            return Optional.empty();
        }
        Address server = address.server();
        NettyChannelBuilder builder;
        try {
            builder = NettyChannelBuilder.forAddress(server.host(), server.port());
        } catch (IllegalArgumentException notAName) {
            scheduler().post(now -> failed.accept(Failures.unknownHost(server)));
            return Optional.empty();
        }
        Optional<SslContext> context = security.apply(server);
        ManagedChannel channel = context.map(builder::sslContext)
                .orElseGet(builder::usePlaintext)
                .proxyDetector(target -> proxyFor(server, target))
                .eventLoopGroup(loops)
                .channelType(Loops.socketType())
                .directExecutor()
                .disableRetry()
                .withOption(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_MILLIS)
                // A fixed window also stops the pings by which gRPC would size it.
                .flowControlWindow(WINDOW_BYTES)
                .keepAliveTime(15, SECONDS)
                .keepAliveTimeout(10, SECONDS)
                .build();
        channels.removeIf(ManagedChannel::isShutdown);
        channels.add(channel);
        return Optional.of(new Call.Target(channel, server, context.isEmpty()));
    }

    /** The system's proxy, except for a local address, which a proxy could not reach. gRPC lets this block. */
    private static @Nullable ProxiedSocketAddress proxyFor(Address server, SocketAddress target) throws IOException {
        ProxiedSocketAddress proxy = GrpcUtil.DEFAULT_PROXY_DETECTOR.proxyFor(target);
        return proxy == null || LocalAddresses.resolvesLocally(server.host()) ? null : proxy;
    }

    private Optional<SslContext> verifiedTls(Address server) {
        return known == null && server.fingerprint().isEmpty()
                ? Optional.empty()
                : Optional.of(tls.getUnchecked(server));
    }

    private SslContext tlsFor(Address server) {
        return tlsWith(new ServerTrust(server, known, authorities, shown -> refusedFingerprints.put(server, shown)));
    }

    private static SslContext tlsWith(TrustManager trust) {
        try {
            return GrpcSslContexts.forClient().trustManager(trust).build();
        } catch (SSLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Gives closed connections a second to deliver their last messages, then ends them all. Not on its own thread. */
    @Override
    public void close() {
        if (stopped.getAndSet(true)) {
            return;
        }
        long deadlineNanos = System.nanoTime() + SECONDS.toNanos(1);
        try {
            channels.forEach(ManagedChannel::shutdown);
            for (ManagedChannel channel : channels) {
                channel.awaitTermination(deadlineNanos - System.nanoTime(), NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        channels.forEach(ManagedChannel::shutdownNow);
        loops.stop();
    }
}
