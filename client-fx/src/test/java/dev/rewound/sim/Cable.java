package dev.rewound.sim;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.rewound.address.Address;
import dev.rewound.admission.LobbyServer;
import dev.rewound.game.Delivery;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.Peer;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.ServerMessage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Stands in for gRPC between one client and the servers. Every message is serialised and parsed. */
public final class Cable implements Dialer {
    private final Function<Address, LobbyServer> lobbyServers;
    private final ClientClock clock;
    private UnaryOperator<ClientMessage> tamper = message -> message;
    private Consumer<ServerMessage> tap = message -> {};
    private Stream current;
    private int dials;
    private boolean unplugged;

    Cable(Function<Address, LobbyServer> lobbyServers, ClientClock clock) {
        this.lobbyServers = lobbyServers;
        this.clock = clock;
    }

    /** Sees each message on its way to the server, and may change it, or drop it by returning null. */
    public void tamper(UnaryOperator<ClientMessage> change) {
        tamper = change;
    }

    /** Sees each message as the server sends it. */
    public void tap(Consumer<ServerMessage> watcher) {
        tap = tap.andThen(watcher);
    }

    public int dials() {
        return dials;
    }

    /** Breaks the connection, and both ends notice. */
    public void cut() {
        if (current != null) {
            current.close();
        }
    }

    /** Breaks the connection, and neither end is told. */
    public void cutSilently() {
        if (current != null) {
            current.open = false;
        }
    }

    /** While unplugged, no server can be reached. */
    public void setUnplugged(boolean value) {
        unplugged = value;
        if (value) {
            cut();
        }
    }

    @Override
    public Connection dial(Address address, StreamListener inbox) {
        dials++;
        LobbyServer lobbyServer = unplugged ? null : lobbyServers.apply(address);
        Stream stream = new Stream(inbox);
        current = stream;
        if (lobbyServer == null) {
            stream.open = false;
            inbox.closed(new Failure(
                    unplugged ? Failure.Kind.UNREACHABLE : Failure.Kind.NOT_LISTENING, "Nothing answered."));
        } else {
            stream.serverSide = lobbyServer.connect(stream);
            inbox.opened();
        }
        return new Connection() {
            @Override
            public void send(ClientMessage message) {
                ClientMessage sent = stream.open ? tamper.apply(message) : null;
                if (sent != null) {
                    stream.serverSide.received(copy(sent, ClientMessage.parser()));
                }
            }

            @Override
            public void close() {
                stream.close();
            }
        };
    }

    private static <T extends MessageLite> T copy(T message, Parser<T> parser) {
        try {
            return parser.parseFrom(message.toByteArray());
        } catch (InvalidProtocolBufferException e) {
            throw new AssertionError(e);
        }
    }

    private final class Stream implements Peer {
        private final StreamListener inbox;
        private ClientStream serverSide;
        private boolean open = true;

        Stream(StreamListener inbox) {
            this.inbox = inbox;
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            if (open) {
                tap.accept(message);
                inbox.received(copy(message, ServerMessage.parser()), clock.nowMicros());
            }
        }

        @Override
        public boolean ready() {
            return open;
        }

        @Override
        public void close() {
            if (open) {
                open = false;
                serverSide.closed();
                inbox.closed(new Failure(Failure.Kind.LOST, "The connection was lost."));
            }
        }

        @Override
        public String address() {
            return "127.0.0.1";
        }
    }
}
