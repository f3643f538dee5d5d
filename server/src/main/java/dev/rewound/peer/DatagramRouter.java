package dev.rewound.peer;

import dev.rewound.datagram.DatagramCodec;
import dev.rewound.datagram.DatagramPath;
import dev.rewound.datagram.ServerPath;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Gives clients their keys, and hands each datagram on a server's port to its client. Any thread may call it. */
public final class DatagramRouter {
    private final Map<Integer, DatagramPeer> peers = new ConcurrentHashMap<>();
    private final boolean tls;
    private final RandomGenerator random;

    /** @param random must be secure, and safe for any thread */
    public DatagramRouter(boolean tls, RandomGenerator random) {
        this.tls = tls;
        this.random = random;
    }

    /** Takes anything that came to the port. {@code loop} is the one that the caller is running on. */
    public void received(byte[] datagram, InetSocketAddress from, Scheduler loop) {
        Integer session = DatagramCodec.session(datagram);
        DatagramPeer peer = session == null ? null : peers.get(session);
        if (peer != null) {
            peer.receivedDatagram(datagram, from, loop);
        }
    }

    /** A path and the keys that the client needs for it. */
    record Offer(DatagramKeys keys, ServerPath path) {}

    /** Null if either end has no datagrams. A client's own TLS may end at a proxy, so it can ask for sealing too. */
    @Nullable
    Offer open(
            DatagramSupport asked,
            DatagramPeer peer,
            DatagramPath.Owner owner,
            @Nullable BiConsumer<byte[], InetSocketAddress> sender) {
        if (sender == null || (asked != DatagramSupport.SEALED && asked != DatagramSupport.UNSEALED)) {
            return null;
        }
        DatagramKeys keys;
        do {
            keys = DatagramCodec.newKeys(tls || asked == DatagramSupport.SEALED, random);
        } while (peers.putIfAbsent(keys.getSession(), peer) != null);
        return new Offer(keys, new ServerPath(keys, owner, sender, random));
    }

    void close(Offer offer) {
        peers.remove(offer.keys().getSession());
    }
}
