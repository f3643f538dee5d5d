package dev.rewound.ui.lobby;

import com.google.common.net.InetAddresses;
import dev.rewound.address.Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One way into a lobby, and whom it reaches. It holds no option, so neither a password nor the inviter's name. */
record Invite(Reach reach, String text) {
    /** The way that this player came in. */
    static Invite as(Address lobby) {
        return via(lobby, lobby.host(), Reach.of(lobby.host()));
    }

    /** Through a name that the host typed, with a port if the router forwards another. */
    static Invite byPublicName(Address lobby, String typed) {
        Address named = Address.parse(typed);
        boolean portGiven = named.port() != Address.DEFAULT_PORT || typed.contains(":" + Address.DEFAULT_PORT);
        return to(lobby, named.host(), portGiven ? named.port() : lobby.port(), Reach.INTERNET);
    }

    /** One for each address of this machine, for a lobby that listens on them all. */
    static List<Invite> forEveryAdapter(Address lobby) {
        List<Invite> invites = new ArrayList<>(List.of(as(lobby)));
        try {
            for (NetworkInterface adapter : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (adapter.isUp() && !adapter.isLoopback()) {
                    adapter.inetAddresses()
                            .filter(address -> !address.isLinkLocalAddress())
                            .forEach(address -> invites.add(via(lobby, address, adapter.getDisplayName())));
                }
            }
        } catch (SocketException e) {
            // The system lists no adapters, so the invite for this machine is the only one.
        }
        invites.sort(Comparator.comparing(Invite::reach)
                .thenComparing(invite -> invite.text().length()));
        return invites;
    }

    static Invite via(Address lobby, InetAddress address, String adapterName) {
        // An IPv6 address carries the name of its adapter, which means nothing on another machine.
        String host = InetAddresses.toAddrString(address).replaceFirst("%.*", "");
        return via(lobby, host, Reach.of(address, adapterName));
    }

    private static Invite via(Address lobby, String host, Reach reach) {
        return to(lobby, host, lobby.port(), reach);
    }

    private static Invite to(Address lobby, String host, int port, Reach reach) {
        return new Invite(reach, new Address(host, port, lobby.code(), Map.of(), lobby.fingerprint()).invite());
    }
}
