package dev.rewound.arena.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.StreamListener;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Placement;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.Welcome;
import dev.rewound.v1.World;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A session in a match, with the test in the server's place. */
class UnreadableMessageTest implements Dialer, Connection {
    private final VirtualTime time = new VirtualTime(0);
    private StreamListener inbox;
    private boolean closed;

    static Stream<ServerMessage.Builder> unreadable() {
        return Stream.of(
                ServerMessage.newBuilder().setPlacement(Placement.newBuilder().addBody(1)),
                ServerMessage.newBuilder()
                        .setPlacement(Placement.newBuilder().addAllBody(List.of(0, 0, 0, 0, 0, 0, 99, 0, 0))),
                ServerMessage.newBuilder().setSnapshot(ByteString.EMPTY),
                ServerMessage.newBuilder()
                        .setEvent(LobbyEvent.newBuilder()
                                .setTravel(World.newBuilder().setUrl("Moon"))),
                welcomeTo("Moon"));
    }

    @ParameterizedTest
    @MethodSource("unreadable")
    void endsTheSessionWithASentence(ServerMessage.Builder message) {
        Session session = new Session(JoinRequest.to(Address.parse("127.0.0.1"), "Ada", Skin.FOX), this, time);
        ArenaClient.of(session);
        session.start();
        time.advance(0);
        inbox.received(welcomeTo("Arena").build(), 0);
        inbox.received(message.build(), 0);
        time.advance(0);

        assertThat(session.failure().orElseThrow().text())
                .startsWith("The server sent something that this version cannot read: ");
        assertThat(closed).isTrue();
    }

    private static ServerMessage.Builder welcomeTo(String map) {
        LobbyState.Builder lobby = LobbyState.newBuilder()
                .setCode("BCDFGH")
                .addSeats(Seat.newBuilder().setId(1))
                .setWorld(World.newBuilder().setUrl(map));
        return ServerMessage.newBuilder()
                .setWelcome(Welcome.newBuilder().setSeat(1).setLobby(lobby));
    }

    @Override
    public Connection dial(Address address, StreamListener opened) {
        inbox = opened;
        return this;
    }

    @Override
    public void send(ClientMessage message) {}

    @Override
    public void close() {
        closed = true;
    }
}
