package dev.rewound.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.session.Connection;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LaggyDialerTest {
    private final VirtualTime time = new VirtualTime(0);
    private final List<String> heard = new ArrayList<>();
    private final LaggyDialer dialer = new LaggyDialer((address, inbox) -> echo(inbox), time, Link.NONE, 1);
    private final Connection connection = dialer.dial(Address.parse("127.0.0.1"), new StreamListener() {
        @Override
        public void received(ServerMessage message, long localMicros) {
            heard.add(message.getNotice() + " at " + localMicros / 1000);
        }

        @Override
        public void closed(Failure failure) {
            heard.add("closed");
        }
    });

    @Test
    void withNoLinkMessagesPassStraightThrough() {
        send("a");
        assertThat(heard).containsExactly("a at 0");
    }

    @Test
    void eachDirectionTakesHalfTheRoundTripAndTheCloseComesLast() {
        dialer.setLink(Link.parse("rtt=200"));
        send("a");
        connection.close();
        time.advance(199_999);
        assertThat(heard).isEmpty();
        time.advance(1);
        assertThat(heard).containsExactly("a at 200", "closed");
    }

    @Test
    void aChangeToAFasterLinkLetsNothingOvertake() {
        dialer.setLink(Link.parse("rtt=200"));
        send("a");
        time.advance(50_000);
        dialer.setLink(Link.NONE);
        send("b");
        time.advance(950_000);
        send("c");
        assertThat(heard).containsExactly("a at 100", "b at 100", "c at 1000");
    }

    private void send(String text) {
        connection.send(ClientMessage.newBuilder().setChat(text).build());
    }

    private Connection echo(StreamListener inbox) {
        return new Connection() {
            @Override
            public void send(ClientMessage message) {
                inbox.received(
                        ServerMessage.newBuilder().setNotice(message.getChat()).build(), time.nowMicros());
            }

            @Override
            public void close() {
                inbox.closed(Failure.LEFT);
            }
        };
    }
}
