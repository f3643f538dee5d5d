package dev.rewound.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rewound.address.Address;
import dev.rewound.dial.GrpcDialer;
import dev.rewound.dial.Guest;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.TimerNames;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.reflection.v1.ServerReflectionGrpc;
import io.grpc.reflection.v1.ServerReflectionRequest;
import io.grpc.reflection.v1.ServiceResponse;
import io.grpc.stub.ClientCalls;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real sockets on loopback, with three loops so that messages cross between threads. */
class RewoundServerTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private RewoundServer server;
    private Address address;
    private GrpcDialer dialer;
    private ManagedChannel channel;

    @BeforeEach
    void start(@TempDir Path home) throws IOException {
        server = RewoundServer.start(ThreeLoops.options(home));
        address = server.address();
        dialer = GrpcDialer.encrypted(home);
        channel = FrozenClient.channelTo(address);
    }

    @AfterEach
    void stop() {
        channel.shutdownNow();
        server.close();
        dialer.close();
    }

    @Test
    void messagesKeepTheirOrderAcrossLoops() throws Exception {
        Address lobby = address.withCode(new Guest(dialer, address).lobby());
        List<Guest> guests = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            var guest = new Guest(dialer, lobby);
            guests.add(guest);
            for (int number = 0; number < 300; number++) {
                guest.connection.send(ping(number).build());
            }
        }
        for (Guest guest : guests) {
            for (int number = 0; number < 300; number++) {
                assertThat(guest.await(ServerMessage::hasPong).getPong().getClientMicros())
                        .isEqualTo(number);
            }
        }
    }

    @Test
    void reflectionListsTheServices() {
        var request = ServerReflectionRequest.newBuilder().setListServices("").build();
        var answers = ClientCalls.blockingServerStreamingCall(
                channel,
                ServerReflectionGrpc.getServerReflectionInfoMethod(),
                CallOptions.DEFAULT.withDeadlineAfter(60, SECONDS),
                request);
        assertThat(answers.next().getListServicesResponse().getServiceList())
                .map(ServiceResponse::getName)
                .contains(RewoundGrpc.SERVICE_NAME, HealthGrpc.SERVICE_NAME);
    }

    @Test
    void aStopFailsTheHealthCheckShowsACountdownSaysWhyAndFreesThePort() throws Exception {
        var guest = new Guest(dialer, address);
        guest.lobby();
        var health = HealthGrpc.newBlockingStub(channel)
                .withDeadlineAfter(60, SECONDS)
                .watch(HealthCheckRequest.getDefaultInstance());
        assertThat(health.next().getStatus()).isEqualTo(ServingStatus.SERVING);

        var stopped = CompletableFuture.runAsync(() -> server.stop(Duration.ofHours(1)));
        assertThat(health.next().getStatus()).isEqualTo(ServingStatus.NOT_SERVING);
        guest.await(message -> message.getEvent().getTimer().getName().equals(TimerNames.SHUTDOWN));
        server.lobbyServer().drain(0, () -> {});
        assertThat(guest.await(ServerMessage::hasGoodbye).getGoodbye().getReason())
                .isEqualTo(Refusal.Reason.SERVER_STOPPING);

        stopped.get(60, SECONDS);
        RewoundServer.start(ServerOptions.on(new InetSocketAddress(address.host(), address.port()), null))
                .close();
    }

    @Test
    void anOversizedMessageOrGarbageEndsOnlyItsSender() throws Exception {
        var bystander = new Guest(dialer, address);
        var log = new ByteArrayOutputStream();
        var handler = new StreamHandler(log, new SimpleFormatter());
        Logger.getLogger("io.grpc").addHandler(handler);
        byte[] oversized = ClientMessage.newBuilder()
                .setChat("x".repeat(Limits.MESSAGE_BYTES))
                .build()
                .toByteArray();
        for (byte[] bytes : List.of(oversized, new byte[] {-1, -1, -1})) {
            var asBytes = RewoundGrpc.getPlayMethod().toBuilder(new RawBytes(), new RawBytes())
                    .build();
            var ended = new CompletableFuture<Status>();
            var call = channel.newCall(asBytes, CallOptions.DEFAULT);
            call.start(
                    new ClientCall.Listener<>() {
                        @Override
                        public void onClose(Status status, Metadata trailers) {
                            ended.complete(status);
                        }
                    },
                    new Metadata());
            call.request(1);
            call.sendMessage(bytes);
            assertThat(ended.get(60, SECONDS).isOk()).isFalse();
        }

        try (var socket = new Socket(address.host(), address.port())) {
            byte[] garbage = new byte[512];
            new Random(1).nextBytes(garbage);
            socket.getOutputStream().write(garbage);
            await().atMost(PATIENCE).until(() -> socket.getInputStream().read() < 0);
        }
        bystander.connection.send(ping(7).build());
        assertThat(bystander.await(ServerMessage::hasPong).getPong().getClientMicros())
                .isEqualTo(7);
        Logger.getLogger("io.grpc").removeHandler(handler);
        handler.flush();
        assertThat(log.toString(UTF_8)).isEmpty();
    }

    /** One test, so that they wait out their limits together. */
    @Test
    void hangsUpOnThoseWhoNeverShakeHandsNeverCallOrNeverRead() throws Exception {
        try (var mute = new Socket(address.host(), address.port());
                var frozen = new FrozenClient(address, false)) {
            HealthGrpc.newBlockingStub(channel).check(HealthCheckRequest.getDefaultInstance());
            await().atMost(PATIENCE).until(() -> server.lobbyServer().census().players() == 1);
            for (int i = 0; i < 2 * Limits.MESSAGES.burst(); i++) {
                frozen.send(ping(i));
            }
            await().atMost(PATIENCE).until(() -> server.sockets() == 0);
            assertThat(mute.getInputStream().readAllBytes()).hasSizeLessThan(32); // At most a TLS alert.
        }
    }

    private static ClientMessage.Builder ping(long number) {
        return ClientMessage.newBuilder().setPing(Ping.newBuilder().setClientMicros(number));
    }

    private static final class RawBytes implements MethodDescriptor.Marshaller<byte[]> {
        @Override
        public InputStream stream(byte[] bytes) {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public byte[] parse(InputStream ignored) {
            return new byte[0];
        }
    }
}
