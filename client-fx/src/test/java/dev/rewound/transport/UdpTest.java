package dev.rewound.transport;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.bot.Bot;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.dial.Guest;
import dev.rewound.loop.Loops;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Login;
import dev.rewound.v1.ServerMessage;
import dev.rewound.world.Skin;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The server's UDP port on loopback. */
class UdpTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @Test
    void aMatchRunsOnSealedDatagramsAcrossLoopsAndStrayOnesGetNoAnswer(@TempDir Path home) throws Exception {
        ServerOptions options = ThreeLoops.options(home);
        try (RewoundServer server = RewoundServer.start(options);
                GrpcDialer dialer = GrpcDialer.encrypted(home);
                DatagramChannel stray = DatagramChannel.open().bind(new InetSocketAddress(LOOPBACK, 0))) {
            DatagramKeys keys = keysFor(dialer, server.address(), DatagramSupport.UNSEALED);
            assertThat(keys.getClientKey()).as("a server with TLS always seals").hasSize(16);
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 300; i++) {
                byte[] noise = new byte[random.nextInt(i % 10 == 0 ? 3_000 : 60)];
                random.nextBytes(noise);
                ByteBuffer bytes = ByteBuffer.wrap(noise);
                stray.send(
                        noise.length < 4 ? bytes : bytes.putInt(0, keys.getSession()),
                        new InetSocketAddress(LOOPBACK, server.port()));
            }
            playUntilAVerdict(
                    dialer, server.address(), session -> session.path().datagrams());
            stray.configureBlocking(false);
            assertThat(stray.receive(ByteBuffer.allocate(1))).isNull();
        }
    }

    /** Linux answers to all of 127/8, and sends from 127.0.0.1 unless a socket is bound to another address. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void eachClientIsAnsweredFromTheAddressThatItDialled() throws Exception {
        Loops loops = Loops.forServer(1);
        try (var client = new DatagramSocket(0, LOOPBACK)) {
            client.setSoTimeout(60_000);
            var port = new UdpPort(loops, (datagram, from) -> {});
            for (String host : List.of("127.0.0.2", "127.0.0.3")) {
                var dialled = new InetSocketAddress(host, client.getLocalPort());
                port.senderAt(dialled).accept(new byte[1], (InetSocketAddress) client.getLocalSocketAddress());
                var answer = new DatagramPacket(new byte[1], 1);
                client.receive(answer);
                assertThat(answer.getSocketAddress()).isEqualTo(dialled);
            }
        } finally {
            loops.stop();
        }
    }

    @Test
    void aServerWithoutTlsSealsForAClientThatAsks() throws Exception {
        try (RewoundServer server = RewoundServer.start(ServerOptions.onLoopback(null));
                GrpcDialer dialer = GrpcDialer.plaintext()) {
            assertThat(keysFor(dialer, server.address(), DatagramSupport.SEALED).getClientKey())
                    .hasSize(16);
            assertThat(keysFor(dialer, server.address(), DatagramSupport.UNSEALED)
                            .getClientKey())
                    .hasSize(8);
            assertThat(keysFor(dialer, server.address(), DatagramSupport.NO_DATAGRAMS)
                            .getClientKey())
                    .isEmpty();
        }
    }

    @Test
    void aServerWhoseUdpPortIsTakenSaysSoAndPlaysOnTheStream() throws Exception {
        try (var taken = new DatagramSocket(0, LOOPBACK)) {
            RewoundServer started;
            try {
                started = RewoundServer.start(
                        ServerOptions.on(new InetSocketAddress(LOOPBACK, taken.getLocalPort()), null));
            } catch (PortInUseException tcpIsTakenToo) {
                aServerWhoseUdpPortIsTakenSaysSoAndPlaysOnTheStream();
                return;
            }
            try (RewoundServer server = started;
                    GrpcDialer dialer = GrpcDialer.plaintext()) {
                assertThat(server.udpWarning().orElseThrow()).contains("UDP port " + server.port(), "TCP alone");
                playUntilAVerdict(
                        dialer, server.address(), session -> !session.path().datagrams());
            }
        }
    }

    private static DatagramKeys keysFor(GrpcDialer dialer, Address address, DatagramSupport asked)
            throws InterruptedException {
        return new Guest(dialer, address, Login.newBuilder().setDatagrams(asked))
                .await(ServerMessage::hasWelcome)
                .getWelcome()
                .getDatagrams();
    }

    private static void playUntilAVerdict(GrpcDialer dialer, Address server, Predicate<Session> when) throws Exception {
        var judged = new CompletableFuture<ShotResult>();
        Session host = bot(
                JoinRequest.to(server, "Host", Skin.KNIGHT)
                        .creating(LobbySettings.newBuilder()
                                .setCountdownSeconds(1)
                                .build()),
                dialer);
        host.addListener(new ArenaListener() {
            @Override
            public void joined() {
                bot(JoinRequest.to(host.address(), "Guest", Skin.KNIGHT), dialer)
                        .start();
            }

            @Override
            public void shotJudged(ShotResult result) {
                if (when.test(host)) {
                    judged.complete(result);
                }
            }
        });
        host.start();
        assertThat(judged.get(60, SECONDS).shot().id()).isPositive();
    }

    private static Session bot(JoinRequest request, GrpcDialer dialer) {
        var session = new Session(request.asBot(), dialer, dialer.scheduler());
        Bot.drive(session, dialer.scheduler(), new SplittableRandom(1));
        return session;
    }
}
