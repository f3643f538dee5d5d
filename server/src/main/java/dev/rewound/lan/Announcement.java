package dev.rewound.lan;

import com.google.common.net.InetAddresses;
import dev.rewound.address.Address;
import java.net.InetSocketAddress;

/**
 * All that is said of a server on the local network. Anyone there can say it, so it holds no fingerprint. Nor does it hold
 * a name or a code: those come from the server's own list of public lobbies.
 *
 * @param dedicated whether anyone can make a lobby there
 */
public record Announcement(InetSocketAddress socket, boolean tls, boolean dedicated) {
    public Address address() {
        return Address.of(InetAddresses.toAddrString(socket.getAddress()), socket.getPort());
    }
}
