package dev.rewound.transport;

import static java.util.stream.Collectors.joining;

import com.google.common.net.InetAddresses;
import dev.rewound.loop.Loops;
import dev.rewound.loop.UdpSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BiConsumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A server's UDP port, with a socket for each of the machine's addresses. One wildcard socket would answer from whichever
 * address the system prefers, and a client's router drops an answer from any but the one that it dialled. Any thread may
 * call it.
 */
final class UdpPort {
    /** A machine can answer to a whole range of addresses, as it does on loopback. */
    private static final int MOST_ADDRESSES = 256;

    private final Loops loops;
    private final BiConsumer<byte[], InetSocketAddress> receiver;
    private final UdpSocket.Traffic traffic = new UdpSocket.Traffic();
    private final Map<InetAddress, UdpSocket> sockets = new HashMap<>();
    private final Set<InetAddress> failed = new LinkedHashSet<>();

    UdpPort(Loops loops, BiConsumer<byte[], InetSocketAddress> receiver) {
        this.loops = loops;
        this.receiver = receiver;
    }

    /** Opens the port on these addresses, and returns a sentence for the operator if that fails on any. */
    synchronized Optional<String> open(List<HostAddress> addresses, int port) {
        for (HostAddress address : addresses) {
            socket(new InetSocketAddress(InetAddresses.forString(address.host()), port));
        }
        return failed.isEmpty() ? Optional.empty() : Optional.of(warning(failed, port));
    }

    /**
     * Sends from the address at which a client's stream arrived, which the machine may have gained since the start. Null
     * if the port cannot be opened there.
     */
    synchronized @Nullable BiConsumer<byte[], InetSocketAddress> senderAt(InetSocketAddress local) {
        int failures = failed.size();
        UdpSocket socket = socket(local);
        if (failed.size() > failures) {
            Logger.getLogger(UdpPort.class.getName()).warning(warning(Set.of(local.getAddress()), local.getPort()));
        }
        return socket == null ? null : socket::send;
    }

    UdpSocket.Traffic traffic() {
        return traffic;
    }

    private @Nullable UdpSocket socket(InetSocketAddress local) {
        InetAddress address = local.getAddress();
        if (!sockets.containsKey(address) && sockets.size() + failed.size() < MOST_ADDRESSES) {
            try {
                sockets.put(address, loops.listenUdp(local, traffic, receiver));
            } catch (IOException | RejectedExecutionException e) {
                failed.add(address);
            }
        }
        return sockets.get(address);
    }

    private static String warning(Set<InetAddress> addresses, int port) {
        return "UDP port " + port + " could not be opened on "
                + addresses.stream().map(InetAddresses::toAddrString).collect(joining(", "))
                + "; another program may have it. Players who connect there use TCP alone, which is slower when packets"
                + " are lost.";
    }
}
