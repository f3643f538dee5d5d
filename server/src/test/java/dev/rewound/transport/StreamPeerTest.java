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
import org.junit.jupiter.api.Test;

class StreamPeerTest {
    private static final ServerMessage KILOBYTE =
            ServerMessage.newBuilder().setNotice("x".repeat(1000)).build();

    private final FakeCall call = new FakeCall();
    private final StreamPeer peer = new StreamPeer(call, () -> {}, () -> {});

    @Test
    void aClientThatStopsReadingIsToldSoAndHoldsAtMostTheBacklog() {
        send(5000);
        assertThat(call.sent.size() * 1000).isBetween(StreamPeer.MAX_BACKLOG_BYTES / 2, StreamPeer.MAX_BACKLOG_BYTES);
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
