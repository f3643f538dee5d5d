package dev.rewound.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.RewoundGrpc;
import dev.rewound.v1.ServerMessage;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.ServerCall;
import io.grpc.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class StreamPeerTest {
    private static final ServerMessage KILOBYTE =
            ServerMessage.newBuilder().setNotice("x".repeat(1000)).build();

    private final FakeCall call = new FakeCall();
    private final AtomicLong spareBytes = new AtomicLong(10_000_000);
    private final Backlog backlog = new Backlog(spareBytes);
    private final StreamPeer peer = new StreamPeer(call, backlog, () -> {});

    @Test
    void aClientThatStopsReadingIsToldSoAndHoldsAtMostTheBacklog() {
        send(5000);
        assertThat(call.sent.size() * 1000).isBetween(Backlog.MAX_BYTES / 2, Backlog.MAX_BYTES);
        assertThat(call.sent.get(call.sent.size() - 1).getGoodbye().getReason())
                .isEqualTo(Refusal.Reason.TOO_FAR_BEHIND);
        peer.close();
        assertThat(call.closes).isEqualTo(1);
    }

    @Test
    void aClientThatCatchesUpIsForgiven() {
        for (int stall = 0; stall < 10; stall++) {
            call.ready = false;
            send(500);
            call.ready = true;
            send(1);
        }
        assertThat(call.sent).hasSize(5010);
        assertThat(peer.ready()).isTrue();
    }

    @Test
    void onceTheServersBudgetIsSpentEachClientKeepsOnlyItsAssuredShare() {
        spareBytes.set(0);
        send(5000);
        assertThat(call.sent.size() * 1000).isBetween(Backlog.ASSURED_BYTES / 2, Backlog.ASSURED_BYTES);
        backlog.release();
        assertThat(spareBytes).hasValue(0);
    }

    @Test
    void bulkDataThatWaitsForReadyIsNeverCutOff() {
        spareBytes.set(0);
        while (peer.ready()) {
            send(16);
        }
        assertThat(call.sent).isNotEmpty();
        assertThat(call.closes).isZero();
    }

    private void send(int count) {
        for (int i = 0; i < count; i++) {
            peer.send(KILOBYTE);
        }
    }

    private static final class FakeCall extends ServerCall<ClientMessage, ServerMessage> {
        final List<ServerMessage> sent = new ArrayList<>();
        boolean ready;
        int closes;

        @Override
        public void sendMessage(ServerMessage message) {
            sent.add(message);
        }

        @Override
        public boolean isReady() {
            return ready;
        }

        @Override
        public void close(Status status, Metadata trailers) {
            closes++;
        }

        @Override
        public void request(int count) {}

        @Override
        public void sendHeaders(Metadata headers) {}

        @Override
        public boolean isCancelled() {
            return false;
        }

        @Override
        public MethodDescriptor<ClientMessage, ServerMessage> getMethodDescriptor() {
            return RewoundGrpc.getPlayMethod();
        }
    }
}
