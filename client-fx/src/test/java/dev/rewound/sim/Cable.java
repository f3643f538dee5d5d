package dev.rewound.sim;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.rewound.address.Address;
import dev.rewound.admission.LobbyServer;
import dev.rewound.game.Delivery;
import dev.rewound.link.Direction;
import dev.rewound.peer.ClientStream;
import dev.rewound.peer.DatagramPeer;
import dev.rewound.peer.DatagramRouter;
import dev.rewound.peer.Peer;
import dev.rewound.session.Connection;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.StreamListener;
import dev.rewound.time.Scheduler;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.ServerMessage;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Stands in for gRPC and UDP between one client and the servers. Every message is serialised and parsed. */
public final class Cable implements Dialer {
    /** What a cable reaches at one address. */
    record Server(
            LobbyServer lobbies,
            DatagramRouter datagrams,
            Map<InetSocketAddress, Consumer<byte[]>> clients,
            VirtualTime time) {
        void send(byte[] datagram, InetSocketAddress to) {
            clients.getOrDefault(to, nobody -> {}).accept(datagram);
        }
    }

    private final Function<Address, Server> servers;
    private final ClientClock clock;
    private UnaryOperator<ClientMessage> tamper = message -> message;
    private Consumer<ServerMessage> tap = message -> {};
    private DatagramSupport support = DatagramSupport.UNSEALED;
    private BiPredicate<Direction, byte[]> datagramFilter = (direction, datagram) -> true;
    private Consumer<DatagramKeys> keyWatcher = keys -> {};
    private Stream current;
    private int dials;
    private boolean unplugged;

    Cable(Function<Address, Server> servers, ClientClock clock) {
        this.servers = servers;
        this.clock = clock;
    }

    /** For the connections made from now on. */
    public void setDatagramSupport(DatagramSupport value) {
        support = value;
    }

    /** Sees each datagram on its way, and drops those for which it is false. */
    public void filterDatagrams(BiPredicate<Direction, byte[]> passes) {
        datagramFilter = passes;
    }

    /** Sees the keys in each welcome. */
    public void onKeys(Consumer<DatagramKeys> watcher) {
        keyWatcher = watcher;
    }

    /** Moves the client's datagrams to a new port and forgets the old one, as a router may. */
    public void changePort() {
        if (current != null && current.open) {
            current.bindPort();
        }
    }

    /** Sees each message as it reaches the server by either path, and may change it, or drop it by returning null. */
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
        Server server = unplugged ? null : servers.apply(address);
        current = null;
        if (server == null) {
            inbox.closed(new Failure(
                    unplugged ? Failure.Kind.UNREACHABLE : Failure.Kind.NOT_LISTENING, "Nothing answered."));
        } else {
            current = new Stream(server, inbox);
            inbox.opened();
        }
        Stream stream = current;
        DatagramSupport supported = support;
        return new Connection() {
            @Override
            public void send(ClientMessage message) {
                if (stream != null && stream.open) {
                    stream.peer.receivedOnStream(copy(message, ClientMessage.parser()));
                }
            }

            @Override
            public DatagramSupport datagramSupport() {
                return supported;
            }

            @Override
            public void sendDatagram(byte[] datagram) {
                if (stream.open && datagramFilter.test(Direction.UP, datagram)) {
                    stream.server.datagrams().received(datagram, stream.port, stream.server.time());
                }
            }

            @Override
            public void close() {
                if (stream != null) {
                    stream.close();
                }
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

    /** The peer as the lobby sees it, before a message takes either path. */
    private final class Tapped implements Peer {
        private final Peer peer;

        Tapped(Peer peer) {
            this.peer = peer;
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            if (peer.ready()) {
                tap.accept(message);
            }
            peer.send(message, delivery);
        }

        @Override
        public boolean ready() {
            return peer.ready();
        }

        @Override
        public void close() {
            peer.close();
        }

        @Override
        public String address() {
            return peer.address();
        }
    }

    private final class Stream implements Peer {
        private final StreamListener inbox;
        private final Server server;
        private final DatagramPeer peer;
        private final ClientStream serverSide;
        private InetSocketAddress port;
        private boolean open = true;

        Stream(Server server, StreamListener inbox) {
            this.server = server;
            this.inbox = inbox;
            peer = new DatagramPeer(
                    this, server.datagrams(), server::send, this::arrive, server.time(), server.time()::nowMicros);
            serverSide = server.lobbies().connect(new Tapped(peer));
            bindPort();
        }

        private void bindPort() {
            InetSocketAddress bound = new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), server.clients().size());
            port = bound;
            server.clients().put(bound, datagram -> {
                if (open && bound.equals(port) && datagramFilter.test(Direction.DOWN, datagram)) {
                    inbox.receivedDatagram(datagram, clock.nowMicros());
                }
            });
        }

        private void arrive(ClientMessage message, Scheduler loop, long nowMicros) {
            ClientMessage tampered = tamper.apply(message);
            if (tampered != null) {
                serverSide.received(tampered);
            }
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            if (message.getWelcome().hasDatagrams()) {
                keyWatcher.accept(message.getWelcome().getDatagrams());
            }
            if (open) {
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
                peer.streamEnded();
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
