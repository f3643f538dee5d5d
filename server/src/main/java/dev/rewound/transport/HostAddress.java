package dev.rewound.transport;

import com.google.common.net.InetAddresses;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** One of this machine's addresses, and who can join by it. */
public record HostAddress(String host, Reach reach) {
    /** In the order in which a host is likely to want them. */
    public enum Reach {
        LAN("Local network", "Players on the same Wi-Fi or wired network."),
        VPN("VPN", "Players on the same VPN."),
        INTERNET("Internet", "Anyone, if your router and firewall let the port through."),
        VIRTUAL("Virtual network", "Containers and virtual machines on this computer."),
        THIS_MACHINE("This computer", "Other windows and bots on this computer only.");

        private final String label;
        private final String whom;

        Reach(String label, String whom) {
            this.label = label;
            this.whom = whom;
        }

        public String label() {
            return label;
        }

        public String whom() {
            return whom;
        }
    }

    private static final Pattern VPN_DEVICE =
            Pattern.compile("(?i)^(u?tun|tap|wg|zt|ham|ppp)|vpn|tailscale|wireguard|zerotier|hamachi");
    private static final Pattern VIRTUAL_DEVICE = Pattern.compile(
            "(?i)^(docker|br-|virbr|veth|vmnet|vboxnet|lx[cd]br|podman)|hyper-v virtual|virtualbox|vmware");

    /** The addresses at which a socket bound to {@code bound} answers, the most useful first. Never empty. */
    static List<HostAddress> reaching(InetAddress bound) {
        List<HostAddress> found = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                for (InetAddress address : Collections.list(device.getInetAddresses())) {
                    boolean usable = !address.isLoopbackAddress() && !address.isLinkLocalAddress() && device.isUp();
                    if (usable && (bound.isAnyLocalAddress() || bound.equals(address))) {
                        found.add(of(address, device.getDisplayName()));
                    }
                }
            }
        } catch (SocketException noNetwork) {
            // This computer can still reach itself.
        }
        if (bound.isAnyLocalAddress() || found.isEmpty()) {
            found.add(of(bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound, ""));
        }
        found.sort(Comparator.comparing((HostAddress address) -> address.reach().compareTo(Reach.VIRTUAL) >= 0)
                .thenComparing(address -> address.host().contains(":"))
                .thenComparing(HostAddress::reach));
        return List.copyOf(found);
    }

    static HostAddress of(InetAddress address, String device) {
        return new HostAddress(InetAddresses.toAddrString(address).replaceFirst("%.*", ""), reachOf(address, device));
    }

    private static Reach reachOf(InetAddress address, String device) {
        byte[] bytes = address.getAddress();
        boolean v6 = address instanceof Inet6Address;
        boolean sharedSpace = !v6 && bytes[0] == 100 && (bytes[1] & 0xc0) == 64; // 100.64/10, as mesh VPNs use
        boolean uniqueLocal = v6 && (bytes[0] & 0xfe) == 0xfc;
        if (address.isLoopbackAddress()) {
            return Reach.THIS_MACHINE;
        } else if (sharedSpace || VPN_DEVICE.matcher(device).find()) {
            return Reach.VPN;
        } else if (VIRTUAL_DEVICE.matcher(device).find()) {
            return Reach.VIRTUAL;
        }
        return address.isSiteLocalAddress() || address.isLinkLocalAddress() || uniqueLocal ? Reach.LAN : Reach.INTERNET;
    }
}
