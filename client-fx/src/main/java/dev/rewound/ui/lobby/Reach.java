package dev.rewound.ui.lobby;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.regex.Pattern;

/** Whom an address reaches, the most useful first. */
enum Reach {
    LAN("Same network", "People on your Wi-Fi or wired network"),
    VPN("VPN", "People on the same VPN"),
    INTERNET("Internet", "Anyone, if the firewall lets the port through"),
    NAMED("This server", "Anyone who can reach the server by this name"),
    THIS_MACHINE("This computer", "Only other windows on this computer");

    private static final Pattern TUNNEL =
            Pattern.compile("(?i)(u?tun|tap|wg|zt|ppp|ham).*|.*(tailscale|wireguard|zerotier|vpn).*");

    final String title;
    final String whom;

    Reach(String title, String whom) {
        this.title = title;
        this.whom = whom;
    }

    /** By the host's spelling alone: nothing is looked up. */
    static Reach of(String host) {
        if (InetAddresses.isInetAddress(host)) {
            return of(InetAddresses.forString(host), "");
        }
        return host.equals("localhost") ? THIS_MACHINE : NAMED;
    }

    static Reach of(InetAddress address, String adapterName) {
        byte[] bytes = address.getAddress();
        boolean v4 = address instanceof Inet4Address;
        // Mesh VPNs hand out 100.64.0.0/10; fc00::/7 is IPv6's private range.
        boolean shared = v4 && bytes[0] == 100 && (bytes[1] & 0xC0) == 0x40;
        boolean uniqueLocal = !v4 && (bytes[0] & 0xFE) == 0xFC;
        if (address.isLoopbackAddress()) {
            return THIS_MACHINE;
        }
        if (shared || TUNNEL.matcher(adapterName).matches()) {
            return VPN;
        }
        return address.isSiteLocalAddress() || address.isLinkLocalAddress() || uniqueLocal ? LAN : INTERNET;
    }
}
