package dev.rewound.dial;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.session.Failure;
import dev.rewound.session.Failure.Kind;
import dev.rewound.transport.RewoundServer;
import dev.rewound.transport.ServerIdentity;
import dev.rewound.transport.ServerOptions;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyList;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrpcDialerTest {
    private static final String OTHER_FINGERPRINT = "0".repeat(32);
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private static RewoundServer tls;
    private static RewoundServer plain;
    private static Address bare;

    @TempDir
    Path home;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        tls = RewoundServer.start(ServerOptions.onLoopback(ServerIdentity.keptIn(data)));
        plain = RewoundServer.start(ServerOptions.onLoopback(null));
        bare = tls.address().withFingerprint("");
    }

    @AfterAll
    static void stop() {
        tls.close();
        plain.close();
    }

    @Test
    void anInviteConnectsOnlyToItsOwnCertificate() throws Exception {
        try (var dialer = GrpcDialer.encrypted(home)) {
            assertThat(new Guest(dialer, tls.address()).lobby()).isNotEmpty();

            Address stale = bare.withFingerprint(OTHER_FINGERPRINT);
            Failure failure = new Guest(dialer, stale).failure();
            assertThat(failure.kind()).isEqualTo(Kind.CERTIFICATE_CHANGED);
            assertThat(failure.text())
                    .contains("not the one in the invite", tls.address().fingerprint());
            assertThat(dialer.acceptChangedCertificate(stale)).isEqualTo(tls.address());
        }
    }

    @Test
    void aBareAddressIsTrustedOnFirstUse() throws Exception {
        try (var dialer = GrpcDialer.encrypted(home)) {
            new Guest(dialer, bare.withOption(Address.PASSWORD, "secret")).lobby();
        }
        assertThat(Files.readString(new KnownServers(home).file()).strip())
                .isEqualTo(bare.hostAndPort() + " " + tls.address().fingerprint());
    }

    @Test
    void aPreviewListsLobbiesAndTrustsNoCertificateByIt() throws Exception {
        try (var dialer = GrpcDialer.encrypted(home)) {
            for (RewoundServer server : List.of(tls, plain)) {
                var answer = new CompletableFuture<Object>();
                dialer.preview(
                        server.address().withFingerprint(""), server.equals(tls), answer::complete, answer::complete);
                assertThat(answer.get()).isInstanceOf(LobbyList.class);
            }
        }
        assertThat(new KnownServers(home).file()).doesNotExist();
    }

    @Test
    void aLocalAddressIsNeverDialledThroughTheSystemsProxy() throws Exception {
        ProxySelector system = ProxySelector.getDefault();
        // Through this "proxy", which is no proxy, the connection would fail.
        ProxySelector.setDefault(ProxySelector.of(plain.socket()));
        try (var dialer = GrpcDialer.encrypted(home)) {
            assertThat(new Guest(dialer, tls.address()).lobby()).isNotEmpty();
            assertThat(new Guest(dialer, tls.address("localhost")).lobby()).isNotEmpty();
        } finally {
            ProxySelector.setDefault(system);
        }
    }

    @Test
    void aChangedCertificateStopsTheConnectionUntilTheUserAcceptsIt() throws Exception {
        new KnownServers(home).remember(bare, OTHER_FINGERPRINT);
        try (var dialer = GrpcDialer.encrypted(home)) {
            for (int attempt = 0; attempt < 2; attempt++) {
                Failure failure = new Guest(dialer, bare).failure();
                assertThat(failure.kind()).isEqualTo(Kind.CERTIFICATE_CHANGED);
                assertThat(failure.text()).contains("has changed since you last connected");
            }
            assertThat(new Guest(dialer, dialer.acceptChangedCertificate(bare)).lobby())
                    .isNotEmpty();
        }
        assertThat(new KnownServers(home).fingerprintOf(bare))
                .contains(tls.address().fingerprint());
    }

    @Test
    void aRenewalByAnAuthorityNeedsNoDecisionButOnlyForItsOwnName() throws Exception {
        var known = new KnownServers(home);
        var issued = new IssuedCertificate("localhost", home);
        try (var server = RewoundServer.start(ServerOptions.onLoopback(issued.identity));
                var dialer = new GrpcDialer(known, () -> issued.authority, 60_000_000)) {
            Address named = Address.of("localhost", server.port());
            Address unnamed = server.address().withFingerprint("");
            known.remember(named, OTHER_FINGERPRINT);
            known.remember(unnamed, OTHER_FINGERPRINT);

            assertThat(new Guest(dialer, named).lobby()).isNotEmpty();
            assertThat(new Guest(dialer, unnamed).failure().kind()).isEqualTo(Kind.CERTIFICATE_CHANGED);
        }
    }

    @Test
    void aMismatchOfTlsAndPlaintextIsNamedBothWays() {
        try (var encrypted = GrpcDialer.encrypted(home);
                var plaintext = GrpcDialer.plaintext()) {
            assertThat(new Guest(encrypted, plain.address()).failure().kind()).isEqualTo(Kind.NOT_ENCRYPTED);
            assertThat(new Guest(plaintext, bare).failure().text()).contains("expects TLS");
        }
    }

    @Test
    void anInviteWithAFingerprintIsNeverDialledInTheClear() throws Exception {
        try (var dialer = GrpcDialer.plaintext()) {
            assertThat(new Guest(dialer, plain.address()).lobby()).isNotEmpty();
            assertThat(new Guest(dialer, tls.address()).lobby()).isNotEmpty();
            assertThat(new Guest(dialer, plain.address().withFingerprint(OTHER_FINGERPRINT))
                            .failure()
                            .kind())
                    .isEqualTo(Kind.NOT_ENCRYPTED);
        }
    }

    @Test
    void aClosedPortIsNamed() throws IOException {
        int port;
        try (var closed = new ServerSocket(0, 1, LOOPBACK)) {
            port = closed.getLocalPort();
        }
        try (var dialer = GrpcDialer.encrypted(home)) {
            Failure failure = new Guest(dialer, loopback(port)).failure();
            assertThat(failure.text()).contains(":" + port);
            assertThat(failure.kind()).isEqualTo(Kind.NOT_LISTENING);
        }
    }

    @Test
    void aServerThatSaysNothingDoesNotHangTheClient() throws IOException {
        try (var silent = new ServerSocket(0, 1, LOOPBACK);
                var dialer = new GrpcDialer(null, ServerTrust.SYSTEM_AUTHORITIES, 100_000)) {
            assertThat(new Guest(dialer, loopback(silent.getLocalPort()))
                            .failure()
                            .text())
                    .contains("did not answer in time");
        }
    }

    @Test
    void anotherKindOfServerIsNamed() throws IOException {
        Server other = NettyServerBuilder.forAddress(new InetSocketAddress(LOOPBACK, 0))
                .build()
                .start();
        try (var dialer = GrpcDialer.plaintext()) {
            assertThat(new Guest(dialer, loopback(other.getPort())).failure().text())
                    .contains("not a Rewound server");
        } finally {
            other.shutdownNow();
        }
    }

    @Test
    void anUnknownHostIsNamed() {
        Status status = Status.UNAVAILABLE.withCause(new RuntimeException(new UnknownHostException()));
        assertThat(Failures.of(status, Address.of("nowhere.invalid", 1), false, false)
                        .text())
                .contains("nowhere.invalid was not found");
    }

    @Test
    void aMessageTooLongToSendIsRefusedAndTheStreamGoesOn() throws Exception {
        try (var dialer = GrpcDialer.plaintext()) {
            var guest = new Guest(dialer, plain.address());
            guest.lobby();
            guest.connection.send(
                    ClientMessage.newBuilder().setChat("x".repeat(1 << 20)).build());
            guest.connection.send(ClientMessage.newBuilder().setChat("short").build());
            assertThat(guest.await(message -> message.hasRefused()).getRefused().getText())
                    .contains("16 KiB");
            guest.await(message -> message.getEvent().getChat().getText().equals("short"));
        }
    }

    @Test
    void aCloseDeliversWhatWasSentFirst() throws Exception {
        try (var dialer = GrpcDialer.plaintext()) {
            var staying = new Guest(dialer, plain.address());
            var leaving = new Guest(dialer, plain.address().withCode(staying.lobby()));
            leaving.lobby();
            leaving.connection.send(ClientMessage.newBuilder().setChat("bye").build());
            leaving.connection.close();

            assertThat(staying.await(
                            message -> message.getEvent().getChat().getText().equals("bye")))
                    .isNotNull();
            assertThat(leaving.failure()).isEqualTo(Failure.LEFT);
        }
    }

    @Test
    void theBrowserFollowsTheLobbiesUntilItIsStopped() throws Exception {
        BlockingQueue<LobbyList> lists = new LinkedBlockingQueue<>();
        var closed = new CompletableFuture<Failure>();
        try (var server = RewoundServer.start(ServerOptions.onLoopback(null));
                var dialer = GrpcDialer.plaintext()) {
            Runnable stop = dialer.browse(server.address(), lists::add, closed::complete);
            assertThat(lists.poll(60, SECONDS).getLobbiesList()).isEmpty();
            String code = new Guest(dialer, server.address()).lobby();
            assertThat(lists.poll(60, SECONDS).getLobbies(0).getCode()).isEqualTo(code);
            stop.run();
            assertThat(closed.get(60, SECONDS)).isEqualTo(Failure.LEFT);
        }
    }

    private static Address loopback(int port) {
        return Address.of(LOOPBACK.getHostAddress(), port);
    }
}
