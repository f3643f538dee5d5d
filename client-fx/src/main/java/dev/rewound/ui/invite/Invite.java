package dev.rewound.ui.invite;

import com.google.common.net.InetAddresses;
import dev.rewound.address.Address;
import dev.rewound.transport.HostAddress;
import java.util.Map;

/** One way into a lobby, and whom it reaches. It holds no option, so neither a password nor the inviter's name. */
record Invite(String title, String whom, String text) {
    /** The way that a guest came in. */
    static Invite as(Address lobby) {
        String host = lobby.host();
        boolean loopback = host.equals("localhost")
                || (InetAddresses.isInetAddress(host)
                        && InetAddresses.forString(host).isLoopbackAddress());
        return loopback
                ? via(lobby, new HostAddress(host, HostAddress.Reach.THIS_MACHINE))
                : new Invite(
                        "This server", "Anyone who can reach it the way you did.", text(lobby, host, lobby.port()));
    }

    static Invite via(Address lobby, HostAddress address) {
        return new Invite(address.reach().label(), address.reach().whom(), text(lobby, address.host(), lobby.port()));
    }

    /** Through a name that the host typed, with a port if the router forwards another. */
    static String byPublicName(Address lobby, String typed) {
        Address named = Address.parse(typed);
        boolean portGiven = named.port() != Address.DEFAULT_PORT || typed.contains(":" + Address.DEFAULT_PORT);
        return text(lobby, named.host(), portGiven ? named.port() : lobby.port());
    }

    static String text(Address lobby, String host, int port) {
        return new Address(host, port, lobby.code(), Map.of(), lobby.fingerprint()).invite();
    }
}
