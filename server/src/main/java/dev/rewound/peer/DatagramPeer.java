package dev.rewound.peer;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.rewound.datagram.DatagramPath;
import dev.rewound.game.Delivery;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.RateLimit;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.ServerMessage;
import java.net.InetSocketAddress;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins a client's stream and its datagrams into the one connection that a lobby sees. The path opens with the welcome,
 * if the login asked for one. Any thread may call it: the stream, the UDP port and the lobby can be on three loops.
 */
public final class DatagramPeer implements Peer {
    /** Takes the client's messages from both paths, in order. */
    public interface Receiver {
        /** {@code loop} is the one that the caller is running on. */
        void received(ClientMessage message, Scheduler loop, long nowMicros);
    }

    /** Stands for what could not be read. The lobby refuses it, and counts it against the client's limits. */
    private static final ClientMessage UNREADABLE = ClientMessage.getDefaultInstance();

    private final Peer stream;
    private final DatagramRouter router;
    private final @Nullable BiConsumer<byte[], InetSocketAddress> socket;
    private final Receiver receiver;
    private final Scheduler streamLoop;
    private final LongSupplier clock;
    private final RateLimit bundles = new RateLimit(Limits.MESSAGES);

    private DatagramSupport asked = DatagramSupport.NO_DATAGRAMS;
    private DatagramRouter.@Nullable Offer offer;
    private Scheduler receivingLoop;
    private boolean closed;

    /**
     * @param socket sends a datagram from the address that the client dialled; null if there is no UDP port there
     * @param clock server time
     */
    public DatagramPeer(
            Peer stream,
            DatagramRouter router,
            @Nullable BiConsumer<byte[], InetSocketAddress> socket,
            Receiver receiver,
            Scheduler streamLoop,
            LongSupplier clock) {
        this.stream = stream;
        this.router = router;
        this.socket = socket;
        this.receiver = receiver;
        this.streamLoop = streamLoop;
        this.receivingLoop = streamLoop;
        this.clock = clock;
    }

    /** Takes a message from the stream, on the stream's loop. */
    public synchronized void receivedOnStream(ClientMessage message) {
        long nowMicros = clock.getAsLong();
        receivingLoop = streamLoop;
        if (message.hasLogin()) {
            asked = message.getLogin().getDatagrams();
        }
        if (!message.hasBundle() || offer == null) {
            receiver.received(message, streamLoop, nowMicros);
            return;
        }
        boolean wellFormed = offer.path().receivedOnStream(message.getBundle(), nowMicros);
        // A bundle that holds nothing new reaches no other limit.
        if (!wellFormed || !bundles.take(nowMicros)) {
            receiver.received(UNREADABLE, streamLoop, nowMicros);
        }
    }

    synchronized void receivedDatagram(byte[] datagram, InetSocketAddress from, Scheduler loop) {
        receivingLoop = loop;
        if (offer != null) {
            offer.path().receivedDatagram(datagram, from, clock.getAsLong());
        }
    }

    /** The stream has ended, so its keys are of no more use. */
    public synchronized void streamEnded() {
        closed = true;
        if (offer != null) {
            router.close(offer);
            offer = null;
        }
    }

    @Override
    public synchronized void send(ServerMessage message, Delivery delivery) {
        if (offer != null && delivery != Delivery.RELIABLE) {
            offer.path().send(message, delivery, clock.getAsLong());
        } else {
            stream.send(message.hasWelcome() ? withKeys(message) : message, delivery);
        }
    }

    @Override
    public synchronized boolean ready() {
        return stream.ready();
    }

    @Override
    public synchronized void close() {
        streamEnded();
        stream.close();
    }

    @Override
    public String address() {
        return stream.address();
    }

    private ServerMessage withKeys(ServerMessage welcome) {
        DatagramRouter.Offer opened =
                closed || offer != null ? null : router.open(asked, this, new PathOwner(), socket);
        if (opened == null) {
            return welcome;
        }
        offer = opened;
        return welcome.toBuilder()
                .setWelcome(welcome.getWelcome().toBuilder().setDatagrams(opened.keys()))
                .build();
    }

    private synchronized void tick(long nowMicros) {
        if (offer != null) {
            offer.path().tick(nowMicros);
        }
    }

    private static ClientMessage parse(ByteString bytes) {
        try {
            return bytes.size() <= Limits.MESSAGE_BYTES ? ClientMessage.parseFrom(bytes) : UNREADABLE;
        } catch (InvalidProtocolBufferException e) {
            return UNREADABLE;
        }
    }

    /** Called by the path, and so under this peer's lock. */
    private final class PathOwner implements DatagramPath.Owner {
        @Override
        public void sendOnStream(ByteString bundle) {
            stream.send(ServerMessage.newBuilder().setBundle(bundle).build());
        }

        @Override
        public void deliver(ByteString message, long nowMicros) {
            receiver.received(parse(message), receivingLoop, nowMicros);
        }

        @Override
        public void tickAt(long micros) {
            streamLoop.postAt(micros, DatagramPeer.this::tick);
        }
    }
}
